"""Farkle: rules, scoring, games, odds and advice."""

from farkle.engine.errors import RuleError
from farkle.engine.game import Game
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import Keep, best_keep, keeps
from farkle.strategy.odds import farkle_chance, hot_dice_chance

__all__ = [
    "PRESETS",
    "Game",
    "Keep",
    "RuleError",
    "Rules",
    "best_keep",
    "farkle_chance",
    "hot_dice_chance",
    "keeps",
]
