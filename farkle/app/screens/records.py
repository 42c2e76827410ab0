"""The family's records: a line for each player."""

from farkle.app.careers import careers
from farkle.app.paging import paged
from farkle.app.screens.games import ask_for_check
from farkle.app.shelf import Shelf
from farkle.app.visit import Visit


def show(visit: Visit) -> str:
    """Draw one page of players, most wins first."""
    saved = Shelf(visit.library)
    if saved.unread:
        ask_for_check(visit)
    return visit.render(
        "records.html",
        "Records",
        paged=paged(visit, [*careers(saved).values()]),
        games=sum(bool(card.winners) for card in saved.cards.values()),
        rivals=saved.renamings.rivals(),
        renaming=saved.renamings.all[-1] if saved.renamings.all else None,
    )
