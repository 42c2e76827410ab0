"""The backup file: writing everything out, and merging one in. The format is in docs/records.md."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from farkle.app.library import ASIDE, GAMES, HOUSE_RULES, PRACTICE, Library, Merged
from farkle.app.renamings import RENAMED, Renamings, renaming_from, save_renaming
from farkle.app.saves import document, from_json, game_from, opened, part, rules_from, to_json
from farkle.app.shelf import file_again, set_aside
from farkle.engine.errors import FarkleError, InputError
from farkle.engine.names import checked_name

MOST_BACKUP_BYTES = 50_000_000
MOST_BACKUP_ITEMS = 50_000
_WHAT = "This backup"
_LISTS = ("rules", "renamings", "games", "aside")
_ID = re.compile(r"[0-9a-z-]{1,64}")

Outcome = Merged | Literal["rules", "renamings", "aside", "known", "skipped"]
"""What became of an item: a game merged, one new item of another list, or nothing."""


class Item(NamedTuple):
    """One unchecked entry from one of a backup's lists."""

    kind: str
    data: object

    @property
    def game_id(self) -> str:
        """The id that it claims, or a stand-in."""
        claimed = self.data.get("id") if isinstance(self.data, dict) else None
        usable = isinstance(claimed, str) and _ID.fullmatch(claimed) and claimed != PRACTICE
        return str(claimed) if usable else "unknown"


def saved_games(library: Library) -> dict[str, str]:
    """Give the text of every game by id."""
    library.store.need(GAMES, ASIDE, HOUSE_RULES, RENAMED)
    games = library.store.under(GAMES)
    games.pop(PRACTICE, None)
    return dict(sorted(games.items()))


def backup_pieces(library: Library, games: Mapping[str, str]) -> Iterator[str]:
    """Write a backup of the library as it is now, in about one piece for each game."""
    lists = {
        "rules": [
            document("rules", name=name, rules=rules)
            for name, rules in library.house_rules().items()
        ],
        "renamings": [renaming.document for renaming in Renamings(library.store).all],
    }
    return _pieces(to_json(document("backup", **lists)), games, library.store.under(ASIDE))


def read_backup(text: str | bytes) -> list[Item]:
    """List what is in a backup, or in one saved game."""
    check_size(len(text))
    if not text.strip():
        raise InputError(f"{_WHAT} is empty.")
    data = from_json(text, _WHAT)
    if isinstance(data, dict) and data.get("format") == "farkle-game":
        return [Item("games", data)]
    backup = opened(data, "backup", _WHAT)
    lists = {kind: part(backup, kind, list, _WHAT) for kind in _LISTS}
    if sum(map(len, lists.values())) > MOST_BACKUP_ITEMS:
        raise InputError(f"{_WHAT} holds more than {MOST_BACKUP_ITEMS:,} items, the most.")
    return [Item(kind, data) for kind, entries in lists.items() for data in entries]


def check_size(size: int) -> None:
    """Refuse a file of too many bytes."""
    if size > MOST_BACKUP_BYTES:
        raise InputError(f"{_WHAT} is too big: the most is {MOST_BACKUP_BYTES // 10**6} MB.")


def merge_item(library: Library, item: Item) -> tuple[Outcome, str]:
    """Take in one item, overwriting nothing. If it can't be used, also say why."""
    try:
        if item.kind == "rules":
            return "rules" if _merge_rules(library, item.data) else "known", ""
        if item.kind == "renamings":
            is_new = save_renaming(library.store, renaming_from(item.data))
            return "renamings" if is_new else "known", ""
        if not isinstance(item.data, dict):
            raise InputError("One of the games is not a game at all.")
        if item.kind == "aside":
            return _merge_game(library, item.game_id, part(item.data, "text", str, "A game"))
        return _merge_game(library, item.game_id, to_json(item.data))
    except FarkleError as error:
        return "skipped", str(error)


def _pieces(head: str, games: Mapping[str, str], aside: Mapping[str, str]) -> Iterator[str]:
    unreadable, comma = [], ""
    yield f'{head.removesuffix("}")},\n"games":['
    for game_id, text in games.items():
        if reason := aside.get(game_id) or _fault(text):
            unreadable.append({"id": game_id, "reason": reason, "text": text})
        else:
            yield f"{comma}\n{text}"
            comma = ","
    yield f'\n],\n"aside":{to_json(unreadable)}}}\n'


def _fault(text: str) -> str:
    """Say why a record can't go into the file as it stands, where it would spoil the rest."""
    what = "A saved game"
    try:
        # It will sit two levels down.
        match from_json(f"[[{text}]]", what):
            case [[data]]:
                opened(data, "game", what)
                return ""
    except InputError as error:
        return str(error)
    return f"{what} is damaged."


def _merge_game(library: Library, game_id: str, text: str) -> tuple[Outcome, str]:
    if library.store.get(GAMES + game_id) == text:
        if library.card(game_id) is None:
            file_again(library, game_id)
        return "unchanged", ""
    try:
        sitting = game_from(from_json(text, "A game"), "A game")
    except InputError as error:
        return "aside" if set_aside(library, game_id, text) else "unchanged", str(error)
    return library.merge(sitting._replace(id=game_id))[0], ""


def _merge_rules(library: Library, data: object) -> bool:
    """Save house rules, under a numbered name if theirs is taken by different ones."""
    what = "A set of house rules"
    saved = opened(data, "rules", what)
    wanted = checked_name(part(saved, "name", str, what))
    rules, name = rules_from(saved.get("rules"), what), library.free_rules_name(wanted)
    if name != wanted and rules in library.house_rules().values():
        return False
    library.save_house_rules(name, rules)
    return True
