"""Renaming and merging players across games.

A saved game is never rewritten, so another phone's copy of it is still the same game. Instead each
renaming is a record of its own, applied in order to the games that had begun by then. Someone new
can therefore take an old name, and two players can swap.
"""

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from farkle.app.saves import Document, document, from_json, opened, part, to_json
from farkle.app.store import Store
from farkle.engine.errors import FarkleError
from farkle.engine.names import checked_name, name_key

RENAMED = "renamed/"
_WHAT = "A renaming"


class Renaming(NamedTuple):
    """In games begun by `at`, in ms since 1970, `old` is the player now called `new`."""

    at: int
    old: str
    new: str

    @property
    def key(self) -> str:
        """Where it is stored."""
        return f"{RENAMED}{self.at}/{name_key(self.old)}"

    @property
    def document(self) -> Document:
        """How it is stored."""
        return document("renaming", **self._asdict())


class Renamings:
    """The saved renamings, oldest first."""

    def __init__(self, store: Store) -> None:
        """Read those that can be read."""
        self.all: list[Renaming] = []
        for text in store.under(RENAMED).values():
            with suppress(FarkleError):
                self.all.append(renaming_from(from_json(text, _WHAT)))
        self.all.sort()
        self._times = [renaming.at for renaming in self.all]
        self._keys = [(name_key(old), name_key(new), new) for _, old, new in self.all]
        self._known: dict[tuple[int, tuple[str, ...]], dict[str, str]] = {}

    def today(self, names: Iterable[str], started: int) -> dict[str, str]:
        """Give today's name for each player of a game, by its key, in the same order."""
        first = bisect_left(self._times, started * 1000)
        table = first, tuple(names)
        if table not in self._known:
            players = {name_key(name): name for name in table[1]}
            for old, new, spelling in self._keys[first:]:
                # Two people who sat at one table stay two people in that game.
                if old in players and (new == old or new not in players):
                    renamed = ((new, spelling) if at[0] == old else at for at in players.items())
                    players = dict(renamed)
            self._known[table] = players
        return self._known[table]


def renaming_from(data: object) -> Renaming:
    """Read a renaming."""
    saved = opened(data, "renaming", _WHAT)
    old, new = (checked_name(part(saved, name, str, _WHAT)) for name in ("old", "new"))
    return Renaming(part(saved, "at", int, _WHAT), old, new)


def save_renaming(store: Store, renaming: Renaming) -> bool:
    """Save a renaming, and say whether it is new here."""
    if store.get(renaming.key) is not None:
        return False
    store.put(renaming.key, to_json(renaming.document))
    return True
