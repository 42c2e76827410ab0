"""A game together with what the app knows about it beyond the rules."""

import os
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.presets import PRESET_TITLES, PRESETS, nearest_preset
from farkle.engine.rules import Rules

REAL_DICE, SCREEN_DICE = "real", "screen"
CONTROLS = {
    REAL_DICE: "Real dice",
    SCREEN_DICE: "On-screen dice",
    "easy": "Computer: easy",
    "steady": "Computer: steady",
    "perfect": "Computer: perfect",
}
"""How a seat is played. The rest, after the first two, are the computer's levels."""


class Sitting(NamedTuple):
    """`seed` decides the on-screen dice. Times are in seconds since 1970."""

    id: str
    game: Game
    started: int
    updated: int
    seed: str
    controls: Mapping[int, str]
    """By player number, for seats that don't use real dice."""

    def control(self, player: int | None) -> str:
        """Say how a seat is played."""
        return REAL_DICE if player is None else self.controls.get(player, REAL_DICE)

    def is_computer(self, player: int | None) -> bool:
        """Say whether the computer plays a seat."""
        return self.control(player) not in (REAL_DICE, SCREEN_DICE)


def new_sitting(game: Game, controls: Iterable[str] = ()) -> Sitting:
    """Give a game an identity and a secret seed, both from the system's secure source."""
    now = int(time.time())
    seats = {player: control for player, control in enumerate(controls) if control != REAL_DICE}
    return Sitting(os.urandom(8).hex(), game, now, now, os.urandom(16).hex(), seats)


def rules_title(rules: Rules) -> str:
    """Name a preset, or call anything else house rules."""
    preset = nearest_preset(rules)
    return PRESET_TITLES[preset] if PRESETS[preset] == rules else "House rules"
