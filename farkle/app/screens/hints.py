"""Hints and live chances. They are off until the table asks, and never hold up a tap."""

from typing import NamedTuple

from farkle import strategy
from farkle.app.advice import Advice, advice_for, piggyback_advice
from farkle.app.slices import SLICE_SECONDS, is_ready
from farkle.app.visit import Visit, action, background
from farkle.engine.game import Game


class Chances(NamedTuple):
    """Chances of winning, if they are ready, and a line saying how far to trust them."""

    by_name: dict[str, float] | None
    basis: str


@action
def toggle(visit: Visit) -> None:
    """Turn hints and chances on or off."""
    library = visit.library
    library.settings = library.settings._replace(hints=not library.settings.hints)
    visit.announcement = f"Hints and chances are {'on' if library.settings.hints else 'off'}."


@background
def prepare(visit: Visit) -> None:
    """Do one more slice of preparation, and draw the screen once it is done."""
    if visit.view.game and not is_ready(visit.game, SLICE_SECONDS):
        visit.redraw = False
        visit.later("hints.prepare")


def chances(visit: Visit) -> Chances | None:
    """Give each player's chance of winning."""
    game = visit.game
    if not visit.library.settings.hints or game.current is None or not game.table.present[1:]:
        return None
    if not _is_prepared(visit):
        return Chances(None, "Working out the chances…")
    basis = "exact for perfect play" if strategy.is_exact(game) else "estimated"
    return Chances(strategy.win_chances(game), f"Chances and hints are {basis}.")


def advice(visit: Visit, game: Game | None) -> Advice | None:
    """Advise on a roll, or on whether to bank what has been kept."""
    if game and (game.turn.roll or game.turn.steps) and _is_prepared(visit):
        return advice_for(game)
    return None


def piggyback(visit: Visit) -> str:
    """Say whether to take the piggyback on offer."""
    return piggyback_advice(visit.game) if visit.game.offer and _is_prepared(visit) else ""


def _is_prepared(visit: Visit) -> bool:
    if not visit.library.settings.hints:
        return False
    if visit.prepared is None:
        visit.prepared = is_ready(visit.game)
        if not visit.prepared:
            visit.later("hints.prepare")
    return visit.prepared
