"""Seeded games and libraries for the tests of recaps, records and backups."""

import json
import random
from base64 import b64encode

from farkle import PRESETS, Game, keeps
from farkle.app.library import Library
from farkle.app.sitting import Sitting
from farkle.app.store import Store

ODD_NAMES = ("<b>&amp;</b>", "{{ 7*7 }}", "Zoë 🎲", "שרה", '=1+1 "x"')
FIRST_NIGHT = 1_700_000_000


def typed(names, *turns, rules=PRESETS["box"]):
    """A game of typed turns, where 0 is a farkle."""
    game = Game.start(names, rules)
    for points in turns:
        game = game.bank(points) if points else game.farkle()
    return game


def won_by_first(*names):
    return typed(names, 10_000, *[0] * (len(names) - 1))


def typed_at_random(names, seed):
    chance, game = random.Random(seed), Game.start(names)
    while game.current:
        game = game.farkle() if chance.random() < 0.3 else game.bank(50 * chance.randint(10, 24))
    return game


def rolled(names, seed, rules=PRESETS["box"], turns=None, game=None):
    """A game played roll by roll, keeping the most points and banking from 500."""
    chance, game = random.Random(seed), game or Game.start(names, rules)
    while game.current and len(game.position.ledger) != turns:
        game = game.roll([chance.randint(1, 6) for _ in range(game.turn.dice)])
        if game.turn.roll:
            game = game.keep(keeps(game.turn.roll, rules)[0].dice)
            game = game.bank() if game.turn.points >= 500 else game
    return game


def sitting(game, number):
    """The game as the `number`th ever played, a day after the one before."""
    started = FIRST_NIGHT + 86_400 * number
    identity = f"{random.Random(number).getrandbits(64):016x}"
    return Sitting(identity, game, started, started + 3600, "5eed", {})


def stored(*games):
    """The records of a device that has played these games."""
    library = Library(Store())
    for number, game in enumerate(games):
        library.save(sitting(game, number))
    return library.store.commit()


def game_id(number):
    return sitting(None, number).id


def opened(tab, number=0):
    return tab.do("games.open", game_id(number)).idle()


def exported(tab, action="backup.export"):
    tab.go("backup").do(action).idle()
    return tab.reply["effects"][0]["text"]


def imported(tab, file):
    """Chooses a file, given as bytes, text or data, and lets the import finish."""
    text = file if isinstance(file, str | bytes) else json.dumps(file)
    chosen = b64encode(text.encode() if isinstance(text, str) else text).decode()
    return tab.go("backup").do("backup.choose", chosen).idle()
