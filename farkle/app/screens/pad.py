"""The points pad: a turn entered as one number."""

from markupsafe import Markup

from farkle.app.buttons import attempt, bank_preview
from farkle.app.narration import prompt
from farkle.app.reading import read_points
from farkle.app.render import render
from farkle.app.screens import hints
from farkle.app.visit import Visit, action, decisive
from farkle.engine.game import Game
from farkle.engine.rules import STEP
from farkle.engine.words import figure

_ROW = 5 * STEP
KEYS = [
    points
    for row, big in enumerate((1500, 2000, 2500, 3000))
    for points in (*range(row * _ROW + STEP, (row + 1) * _ROW + STEP, STEP), big)
]
"""Four rows: every amount up to 1,000, with a bigger one at the end of each."""


def pane(visit: Visit) -> Markup:
    """Draw the pad."""
    game, draft = visit.game, visit.draft
    bank = attempt(lambda: _banked(visit))
    working = " + ".join(map(figure, draft.added)) + ". " if draft.added[1:] else ""
    return render(
        "pad.html",
        view=visit.view,
        game=game,
        draft=draft,
        keys=KEYS,
        bank=bank,
        points=_points(visit) if bank.game or bank.too_small else 0,
        note=working * (not bank.too_small) + bank_preview(bank),
        prompt=prompt(game),
        offer_advice=hints.piggyback(visit),
    )


@action
def type(visit: Visit) -> None:  # noqa: A001
    """Follow the field as it is typed in."""
    draft = visit.draft
    draft.points, draft.added, draft.asking_dice_left = visit.value, [], False


@action
def add(visit: Visit) -> None:
    """Add a key's points to the turn."""
    draft, points = visit.draft, int(visit.value)
    draft.points = figure(_points(visit) + points)
    draft.added.append(points)
    visit.announcement = draft.points


@action
def erase(visit: Visit) -> None:
    """Take back the last key, or clear what was typed."""
    draft = visit.draft
    rest = _points(visit) - draft.added.pop() if draft.added else 0
    draft.points, draft.asking_dice_left = figure(rest) if rest else "", False
    visit.announcement = draft.points or "Cleared"


@decisive
def bank(visit: Visit) -> None:
    """Bank the points, first asking how many dice were left if the next player could use them."""
    game = _banked(visit)
    if game.rules.piggyback and game.current not in (None, visit.game.current):
        visit.go("table")
        visit.draft.asking_dice_left, visit.view.by_dice = True, False
        visit.announcement, visit.focus = "How many dice were left?", "dice-left"
    else:
        visit.move(game)


@decisive
def leave_dice(visit: Visit) -> None:
    """Bank with so many dice left over."""
    visit.move(_banked(visit, int(visit.value)))


@decisive
def farkle(visit: Visit) -> None:
    """Lose the turn."""
    visit.move(visit.game.farkle())


@action
def switch(visit: Visit) -> None:
    """Change between entering points and entering dice."""
    _ = visit.draft
    visit.view.by_dice = visit.value == "dice"


def _points(visit: Visit) -> int:
    typed = visit.draft.points
    return read_points(typed) if typed.strip() else 0


def _banked(visit: Visit, dice_left: int = 0) -> Game:
    return visit.game.bank(read_points(visit.draft.points), dice_left)
