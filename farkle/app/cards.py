"""A small summary of each game, so that lists and records need not replay anything."""

from typing import NamedTuple

from farkle.app.saves import document, from_json, opened, part, to_json
from farkle.app.sitting import Sitting

_WHAT = "A game's summary"


class Card(NamedTuple):
    """`names` and `totals` are in seat order. `winners` is empty until the game is over."""

    updated: int
    names: list[str]
    totals: list[int]
    winners: list[str]


def card_json(sitting: Sitting) -> str:
    """Summarise a game. This runs on every tap, so it must not read an unfinished game's turns."""
    game = sitting.game
    card = Card(sitting.updated, [*game.totals], [*game.totals.values()], [*game.winners])
    return to_json(document("card", **card._asdict()))


def card_from(text: str) -> Card:
    """Read a summary."""
    data = opened(from_json(text, _WHAT), "card", _WHAT)
    lists = (part(data, name, list, _WHAT) for name in ("names", "totals", "winners"))
    return Card(part(data, "updated", int, _WHAT), *lists)
