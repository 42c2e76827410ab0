"""Everything saved on this device: games, house rules and settings."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Literal
from zlib import crc32

from farkle.app.cards import Card, card_from, card_json
from farkle.app.saves import (
    document,
    from_json,
    game_document,
    game_from,
    opened,
    part,
    rules_from,
    to_json,
)
from farkle.app.settings import Settings, settings_from, settings_json
from farkle.app.sitting import Sitting
from farkle.app.store import Store
from farkle.engine.errors import InputError
from farkle.engine.limits import MOST_NAME_LENGTH
from farkle.engine.names import name_key
from farkle.engine.presets import PRESET_TITLES
from farkle.engine.rules import Rules

GAMES, CARDS, HOUSE_RULES, ASIDE = "game/", "card/", "rules/", "aside/"
"""Folders in the store. A record that can't be read stays put, with the reason under ASIDE."""

PRACTICE = "practice"
"""The id of the dice helper's own game, which is in no list."""

Merged = Literal["added", "updated", "unchanged", "copied"]


class Library:
    """Reads and writes through a store, remembering what it parsed last."""

    def __init__(self, store: Store) -> None:
        """Wrap a store."""
        self.store = store
        self._sitting: tuple[str, Sitting] | None = None
        self._settings: tuple[str | None, Settings] = (None, Settings())

    @property
    def settings(self) -> Settings:
        """The settings. They hold no play, so unreadable ones give way to the defaults."""
        text = self.store.get("settings")
        if text != self._settings[0]:
            self._settings = (text, Settings())
            with suppress(InputError):
                self._settings = (text, settings_from(text or ""))
        return self._settings[1]

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._settings = (text := settings_json(settings), settings)
            self.store.put("settings", text)

    def game(self, game_id: str) -> Sitting | None:
        """Open a game. One that is there but can't be read raises InputError."""
        text = self.store.get(GAMES + game_id)
        if text is None:
            return None
        if self._sitting is None or self._sitting[0] != text:
            what = "A saved game"
            self._sitting = (text, game_from(from_json(text, what), what)._replace(id=game_id))
        return self._sitting[1]

    def save(self, sitting: Sitting) -> None:
        """Save a game and its card."""
        self._sitting = (text := to_json(game_document(sitting)), sitting)
        self.store.put(GAMES + sitting.id, text)
        if sitting.id != PRACTICE:
            self.store.put(CARDS + sitting.id, card_json(sitting))

    def card(self, game_id: str) -> Card | None:
        """Give a game's summary, if it has one that can be read."""
        with suppress(InputError):
            if game_id and (text := self.store.get(CARDS + game_id)):
                return card_from(text)
        return None

    def merge(self, incoming: Sitting) -> tuple[Merged, Sitting]:
        """Take in a game from elsewhere without discarding a turn of either copy."""
        for held in self._copies(incoming):
            if _continues(held, incoming):
                return "unchanged", held
            if _continues(incoming, held):
                self.save(updated := incoming._replace(id=held.id))
                return "updated", updated
        if self.store.get(GAMES + incoming.id) is None:
            self.save(incoming)
            return "added", incoming
        # The copies have parted. Naming the new one after where they part makes a repeat harmless.
        outcome, copy = self.merge(incoming._replace(id=self._branch_id(incoming)))
        return "copied" if outcome == "added" else outcome, copy

    def house_rules(self) -> dict[str, Rules]:
        """Give the saved house rules that can be read, by name."""
        found = {}
        for text in self.store.under(HOUSE_RULES).values():
            with suppress(InputError):
                what = "These house rules"
                data = opened(from_json(text, what), "rules", what)
                found[part(data, "name", str, what)] = rules_from(data.get("rules"), what)
        return dict(sorted(found.items()))

    def save_house_rules(self, name: str, rules: Rules | None) -> None:
        """Save house rules under a name, or delete them."""
        text = to_json(document("rules", name=name, rules=rules)) if rules else None
        self.store.put(HOUSE_RULES + name_key(name), text)

    def free_rules_name(self, wanted: str) -> str:
        """Add a number to a name that a preset or other house rules have."""
        taken = {*self.store.under(HOUSE_RULES), *map(name_key, PRESET_TITLES.values())}
        endings = chain([""], (f" ({number})" for number in count(2)))
        names = (wanted[: MOST_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
        return next(name for name in names if name_key(name) not in taken)

    def _copies(self, incoming: Sitting) -> Iterator[Sitting]:
        """Give the saved game with this id, and then any that parted from the same game."""
        with suppress(InputError):
            if held := self.game(incoming.id):
                yield held
            elif "-" not in incoming.id:
                return
        # Each phone names the other's copy as the branch, so ids alone would multiply them.
        root = incoming.id[:16]
        for game_id in (root, *(f"{root}-{rest}" for rest in self.store.under(f"{GAMES}{root}-"))):
            with suppress(InputError):
                held = self.game(game_id)
                if held and (held.started, held.seed) == (incoming.started, incoming.seed):
                    yield held

    def _branch_id(self, incoming: Sitting) -> str:
        events = incoming.game.events
        shared = 0
        with suppress(InputError):
            if held := self.game(incoming.id):
                pairs = enumerate(zip(held.game.events, events, strict=False))
                shared = next((at for at, (ours, theirs) in pairs if ours != theirs), 0)
        parting = to_json([incoming.id, events[: shared + 1]])
        return f"{incoming.id[:16]}-{crc32(parting.encode()):08x}"


def _continues(later: Sitting, earlier: Sitting) -> bool:
    """Say whether one game holds everything in another."""
    ours, theirs = later.game, earlier.game
    return ours.setup == theirs.setup and ours.events[: len(theirs.events)] == theirs.events
