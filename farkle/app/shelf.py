"""The saved games as a list: their cards, the games set aside, and the games deleted."""

from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary
from zlib import crc32

from farkle.app.cards import Card, card_from, card_json
from farkle.app.library import ASIDE, CARDS, GAMES, PRACTICE, Library
from farkle.app.renamings import RENAMED, Renamings
from farkle.app.saves import document, from_json, game_from, opened, part, to_json
from farkle.engine.errors import InputError

DELETED = "deleted/"
_WHAT = "This deleted game"
_read_before = WeakKeyDictionary[Library, dict[str, Card | None]]()


class Shelf:
    """`cards` and `aside` (the reasons) are by game id. `unread` games need a new card."""

    def __init__(self, library: Library) -> None:
        """Read every card, parsing only those that have changed since last time."""
        store = library.store
        store.need(CARDS, ASIDE, RENAMED)
        self.aside = store.under(ASIDE)
        self.renamings = Renamings(store)
        self.cards: dict[str, Card] = {}
        self.unread: list[str] = []
        before = _read_before.get(library, {})
        now = _read_before[library] = {}
        for game_id, text in store.under(CARDS).items():
            card = now[text] = before[text] if text in before else _card(text)
            if game_id in self.aside:
                continue
            if card:
                self.cards[game_id] = card
            else:
                self.unread.append(game_id)

    def players(self, card: Card) -> dict[str, str]:
        """Give today's names of a game's players, by key, in seat order."""
        return self.renamings.today(card.names, card.started)


class Deleted(NamedTuple):
    """A deleted game's exact text, and its card if it had one."""

    id: str
    text: str
    card: Card | None


def file_again(library: Library, game_id: str) -> bool:
    """Give a game a fresh card, or set it aside untouched. Say whether that changed anything."""
    if game_id == PRACTICE:
        return False
    library.store.need(GAMES + game_id, CARDS + game_id, ASIDE + game_id)
    try:
        sitting = library.game(game_id)
    except InputError as error:
        return _update(library, ASIDE + game_id, str(error))
    carded = _update(library, CARDS + game_id, card_json(sitting) if sitting else None)
    return _update(library, ASIDE + game_id, None) or carded


def set_aside(library: Library, game_id: str, text: str) -> bool:
    """Keep an unreadable game beside whatever has its id, and say whether it is new here."""
    held = library.store.get(GAMES + game_id)
    if held not in (None, text):
        return set_aside(library, f"aside-{_checksum(game_id + text)}", text)
    _update(library, GAMES + game_id, text)
    file_again(library, game_id)
    return held is None


def delete(library: Library, game_id: str) -> str:
    """Move a game to the deleted folder, and give its key there."""
    store = library.store
    keys = [folder + game_id for folder in (GAMES, CARDS, ASIDE)]
    store.need(*keys)
    text, card, reason = (store.get(key) or "" for key in keys)
    if not (text or card or reason):
        raise InputError("That game has already been deleted.")
    for key in keys:
        store.put(key, None)
    # The checksum keeps two copies of one game apart.
    key = f"{game_id}/{_checksum(text)}"
    store.put(DELETED + key, to_json(document("deleted", id=game_id, text=text, card=card)))
    return key


def deleted(library: Library) -> dict[str, Deleted]:
    """Give the deleted games by key."""
    found = {}
    for key, text in library.store.under(DELETED).items():
        with suppress(InputError):
            found[key] = _deleted_from(text)
    return found


def restore(library: Library, key: str) -> None:
    """Bring back a deleted game. If another copy has arrived since, the two are merged."""
    record = library.store.get(DELETED + key)
    if record is None:
        raise InputError("That game is no longer among the deleted ones.")
    game_id, text, _ = _deleted_from(record)
    try:
        library.merge(game_from(from_json(text, _WHAT))._replace(id=game_id))
    except InputError:
        set_aside(library, game_id, text)
    library.store.put(DELETED + key, None)


def _deleted_from(record: str) -> Deleted:
    data = opened(from_json(record, _WHAT), "deleted", _WHAT)
    game_id, text, card = (part(data, name, str, _WHAT) for name in ("id", "text", "card"))
    return Deleted(game_id, text, _card(card))


def _card(text: str) -> Card | None:
    try:
        return card_from(text)
    except InputError:
        return None


def _update(library: Library, key: str, text: str | None) -> bool:
    """Write only a change, because every write sets the other tabs reading."""
    if changed := library.store.get(key) != text:
        library.store.put(key, text)
    return changed


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
