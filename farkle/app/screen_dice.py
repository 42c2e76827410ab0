"""Dice for seats that have none."""

import os
from hashlib import blake2b

from farkle.app.sitting import Sitting
from farkle.engine.combinations import FACES, Dice
from farkle.engine.game import Game
from farkle.engine.ledger import Played


def rolled(sitting: Sitting, game: Game) -> Game:
    """Roll for the current player.

    The faces follow from the game's secret seed and which roll of whose turn this is, so reloading
    or undoing shows the same ones again.
    """
    player = game.position.mover
    entries = (line.entry for line in game.position.ledger)
    turns = sum(isinstance(entry, Played) and entry.player == player for entry in entries)
    moment = f"{player} {turns} {len(game.turn.steps)}"
    digest = blake2b(moment.encode(), key=sitting.seed.encode(), digest_size=16).digest()
    return game.roll(_faces(digest, game.turn.dice))


def roll_off(players: int) -> list[dict[int, int]]:
    """Roll one die each, and again among those tied, until one player is highest."""
    rounds: list[dict[int, int]] = []
    rolling = list(range(players))
    while len(rolling) > 1 or not rounds:
        faces = dict(zip(rolling, _faces(os.urandom(16), len(rolling)), strict=True))
        rounds.append(faces)
        rolling = [player for player in rolling if faces[player] == max(faces.values())]
    return rounds


def _faces(entropy: bytes, count: int) -> Dice:
    number, sides = int.from_bytes(entropy), len(FACES)
    return tuple(FACES[number // sides**place % sides] for place in range(count))
