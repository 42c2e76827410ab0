"""Farkle: rules, scoring, games, odds and advice."""

from typing import TYPE_CHECKING

from farkle import strategy
from farkle.engine.errors import RuleError
from farkle.engine.game import Game
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import Keep, best_keep, keeps
from farkle.strategy.odds import farkle_chance, hot_dice_chance

if TYPE_CHECKING:
    from farkle.strategy import Move, advise, expected_turn, win_chances

__all__ = [
    "PRESETS",
    "Game",
    "Keep",
    "Move",
    "RuleError",
    "Rules",
    "advise",
    "best_keep",
    "expected_turn",
    "farkle_chance",
    "hot_dice_chance",
    "keeps",
    "win_chances",
]


def __getattr__(name: str) -> object:
    """Load the adviser on first use, to keep the app's start quick."""
    if name in __all__:
        return getattr(strategy, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
