"""Imports and exports, done a slice at a time.

How far an import has got is kept in the view, which the page adopts only along with a slice's
writes. A slice that is sent again therefore starts from the same place, and skips nothing.
"""

import time
from collections.abc import Iterator
from typing import Any

from farkle.app.backups import Item, merge_item
from farkle.app.library import ASIDE, CARDS, GAMES, HOUSE_RULES
from farkle.app.renamings import RENAMED
from farkle.app.visit import Visit
from farkle.engine.words import counted

SLICE_SECONDS = 0.04
_LOOKED_UP_AT_ONCE = 100
_REPORTS = {
    "added": ("game", "added"),
    "updated": ("game", "brought up to date"),
    "copied": ("game", "added beside a copy with different turns"),
    "unchanged": ("game", "already here"),
    "rules": ("set", "of house rules added"),
    "renamings": ("change", "of name added"),
    "aside": ("game", "set aside as unreadable, under Games"),
    "skipped": ("item", "skipped"),
}
_NEWS = {"added", "updated", "copied", "rules", "renamings", "aside"}


class Import:
    """Merges a backup's items."""

    doing = "Importing"

    def __init__(self, items: list[Item]) -> None:
        """Hold the items."""
        self._items, self.size = items, len(items)

    def advance(self, visit: Visit, errand: dict[str, Any]) -> bool:
        """Do a slice and note it in `errand`. At the end, report and give True."""
        library, outcomes = visit.library, errand.setdefault("outcomes", {})
        start = errand["done"]
        end = start - start % _LOOKED_UP_AT_ONCE + _LOOKED_UP_AT_ONCE
        items = self._items[start:end]
        games = [GAMES + item.game_id for item in items]
        library.store.need(CARDS, ASIDE, HOUSE_RULES, RENAMED, *games)
        deadline = time.perf_counter() + SLICE_SECONDS
        for item in items:
            outcome, problem = merge_item(library, item)
            outcomes[outcome] = outcomes.get(outcome, 0) + 1
            if outcome in ("aside", "skipped"):
                errand.setdefault("problem", f"First problem: {problem}")
            errand["done"] += 1
            if time.perf_counter() > deadline:
                break
        if errand["done"] < self.size:
            return False
        visit.say(_report(outcomes, errand.get("problem", "")))
        visit.effect("persist")
        return True


class Export:
    """Writes a file."""

    doing = "Exporting"

    def __init__(self, pieces: Iterator[str], size: int, name: str, media_type: str) -> None:
        """Take the file's text in about `size` pieces."""
        self._pieces, self.size, self._name, self._type = pieces, size, name, media_type
        self._written: list[str] = []

    def advance(self, visit: Visit, errand: dict[str, Any]) -> bool:
        """Do a slice and note it in `errand`. At the end, hand the file over and give True."""
        deadline = time.perf_counter() + SLICE_SECONDS
        for piece in self._pieces:
            self._written.append(piece)
            if time.perf_counter() > deadline:
                errand["done"] = min(self.size, len(self._written))
                return False
        visit.effect("download", name=self._name, type=self._type, text="".join(self._written))
        visit.say(f"Exported {self._name}.")
        return True


def _report(outcomes: dict[str, int], problem: str) -> str:
    parts = [
        f"{counted(outcomes[outcome], noun)} {fate}"
        for outcome, (noun, fate) in _REPORTS.items()
        if outcome in outcomes
    ]
    opening = "Imported" if _NEWS & outcomes.keys() else "Nothing new"
    return f"{opening}: {'; '.join(parts)}. {problem}".strip() if parts else f"{opening}."
