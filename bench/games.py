"""Seeded games of a chosen size."""

from dataclasses import replace
from random import Random

from farkle import PRESETS, Game, Rules

BOX = PRESETS["box"]
HOUSE_RULES = replace(PRESETS["zilch"], piggyback=True, target=12_000)
TURNS = {"usual": 60, "ten times": 600}


def under_way(players: int, rules: Rules = BOX, seed: int = 0) -> Game:
    """A game after one round, with everyone on the board."""
    random, game = Random(seed), Game.start([f"Player {at}" for at in range(players)], rules)
    for _ in range(players):
        game = game.bank(random.randrange(500, 4000, 50))
    return game


def long_game(turns: int) -> Game:
    """Four players' typed turns, with a target that they do not reach."""
    random, game = Random(turns), under_way(4, replace(BOX, target=500_000))
    while len(game.history) < turns:
        game = (
            game.farkle() if random.random() < 0.3 else game.bank(random.randrange(300, 1500, 50))
        )
    return game
