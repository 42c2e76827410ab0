"""Every turn so far, newest first."""

from farkle.app.scoreboard import latest
from farkle.app.visit import Visit, action
from farkle.engine.errors import RuleError

PAGE = 100


def show(visit: Visit) -> str:
    """Draw one page of turns."""
    start = int(visit.view.subject or 0)
    turns = latest(visit.game, start, PAGE + 1)
    return visit.render(
        "history.html",
        "History",
        turns=turns[:PAGE],
        later=max(0, start - PAGE) if start else None,
        earlier=start + PAGE if turns[PAGE:] else None,
    )


@action
def open(visit: Visit) -> None:  # noqa: A001
    """Open a turn for correction. Counting from the start holds still as turns are added."""
    index = len(visit.game.history) + int(visit.value)
    if index < 0:
        raise RuleError("That turn is no longer in the history.")
    visit.go("correction", str(index))
