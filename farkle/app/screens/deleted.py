"""Deleted games. They wait here until they are brought back or erased."""

from farkle.app.paging import paged
from farkle.app.screens.games import Entry, entry
from farkle.app.shelf import DELETED, Deleted, deleted
from farkle.app.visit import Visit, action


def show(visit: Visit) -> str:
    """Draw one page, the latest game first."""
    games = deleted(visit.library)
    times = {key: game.card.updated if game.card else 0 for key, game in games.items()}
    page = paged(visit, sorted(games, key=times.__getitem__, reverse=True))
    entries = [_entry(key, games[key]) for key in page.items]
    return visit.render(
        "deleted.html", "Deleted games", entries=entries, paged=page, count=len(games)
    )


@action
def ask(visit: Visit) -> None:
    """Ask, or stop asking, whether to erase them all."""
    visit.view.form["asking"] = visit.value
    visit.focus = "keep-deleted" if visit.value else "erase-deleted"


@action
def erase(visit: Visit) -> None:
    """Erase every deleted game for good."""
    store = visit.library.store
    for key in store.under(DELETED):
        store.put(DELETED + key, None)
    visit.view.form.pop("asking", None)
    visit.say("The deleted games have been erased.")


def _entry(key: str, game: Deleted) -> Entry:
    if game.card:
        return entry(key, game.card, game.card.names)
    return Entry(key, "A game that was set aside", "", [], over=False)
