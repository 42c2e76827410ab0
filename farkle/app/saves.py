"""Games and rules as versioned JSON. Readers trust nothing and raise only InputError."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from farkle.app.sitting import CONTROLS, Sitting
from farkle.engine.errors import InputError, RuleError
from farkle.engine.events import EVENTS, Event
from farkle.engine.game import Game
from farkle.engine.limits import MOST_EVENTS
from farkle.engine.rules import RULE_TYPES, Rules

VERSION = 1
MOST_NESTING = 12
_LAST_SECOND = 2**33
_TOKEN = re.compile(r"[0-9a-z-]{1,64}")
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))

T = TypeVar("T")
Document = dict[str, Any]


def document(kind: str, **contents: object) -> Document:
    """Label contents with their kind and this version."""
    return {"format": f"farkle-{kind}", "version": VERSION, **contents}


def to_json(data: object) -> str:
    """Write compact JSON, with any rules in full."""
    return json.dumps(data, separators=(",", ":"), default=Rules.values, check_circular=False)


def from_json(text: str | bytes, what: str) -> object:
    """Parse JSON in UTF-8 or UTF-16. `what` names it in a message, as in 'This backup'."""
    try:
        if isinstance(text, bytes):
            # The encodings are named here because the build ships only those that the app names.
            text = text.decode("utf-16" if json.detect_encoding(text) == "utf-16" else "utf-8-sig")
        if _is_too_deep(text):
            raise InputError(f"{what} is nested more than {MOST_NESTING} deep.")
        return json.loads(text)
    except InputError:
        raise
    except ValueError:
        raise InputError(f"{what} is damaged, cut short, or not from this app.") from None


def opened(data: object, kind: str, what: str) -> Document:
    """Check a document's kind and version."""
    if not isinstance(data, dict) or data.get("format") != f"farkle-{kind}":
        raise InputError(f"{what} is damaged or not from this app.")
    if part(data, "version", int, what) > VERSION:
        raise InputError(f"{what} is from a newer version of the app. Update, then try again.")
    return data


def part(data: Mapping[str, object], name: str, kind: type[T], what: str) -> T:
    """Take one typed value from a document."""
    value = data.get(name)
    if type(value) is not kind:
        raise InputError(f"{what} is damaged: its “{name}” is missing or unreadable.")
    return value


def rules_from(values: object, what: str) -> Rules:
    """Read a full set of rule values."""
    if not isinstance(values, dict) or values.keys() != RULE_TYPES.keys():
        raise InputError(f"{what} is damaged: its rules are incomplete or unknown.")
    try:
        return Rules(**values)
    except RuleError as error:
        raise InputError(f"{what} has an impossible rule. {error}") from None


def game_document(sitting: Sitting) -> Document:
    """Describe a game in full: its setup and its log."""
    game = sitting.game
    return document(
        "game",
        id=sitting.id,
        started=sitting.started,
        updated=sitting.updated,
        seed=sitting.seed,
        players=game.setup.names,
        controls=sorted(sitting.controls.items()),
        rules=game.setup.rules,
        events=game.events,
        undone=game.undone,
    )


def game_from(data: object, what: str = "This game") -> Sitting:
    """Rebuild a game by replaying its log."""
    saved = opened(data, "game", what)
    names = part(saved, "players", list, what)
    identity, seed = (part(saved, name, str, what) for name in ("id", "seed"))
    started, updated = (part(saved, name, int, what) for name in ("started", "updated"))
    controls = part(saved, "controls", list, what)
    if not (
        all(isinstance(name, str) for name in names)
        and all(map(_TOKEN.fullmatch, (identity, seed)))
        and all(0 <= time < _LAST_SECOND for time in (started, updated))
        and all(map(_is_control, controls))
    ):
        raise InputError(f"{what} is damaged: its setup is unreadable.")
    events, undone = (_log(part(saved, name, list, what), what) for name in ("events", "undone"))
    try:
        game = Game.start(names, rules_from(saved.get("rules"), what)).replayed(events, undone)
    except RuleError as error:
        raise InputError(f"{what} holds something impossible. {error}") from None
    return Sitting(identity, game, started, updated, seed, dict(controls))


def _is_too_deep(text: str) -> bool:
    """Measure nesting without recursing, because a browser's stack is small."""
    if text.count("[") + text.count("{") <= MOST_NESTING:
        return False
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(MOST_NESTING):
        brackets = brackets.replace(b"[]", b"")
    # What is left is too deep, or else merely unclosed, which the parser reports.
    return b"[]" in brackets or brackets.count(b"[") > MOST_NESTING


def _is_control(pair: object) -> bool:
    match pair:
        case [int(), str(control)]:
            return control in CONTROLS
    return False


def _log(items: list[object], what: str) -> list[Event]:
    if len(items) > MOST_EVENTS:
        raise InputError(f"{what} is too long: a game holds at most {MOST_EVENTS:,} moves.")
    return [_event(item, what) for item in items]


def _event(item: object, what: str) -> Event:
    match item:
        case [str(kind), *given] if kind in EVENTS:
            arguments = [_argument(value, what) for value in given]
            if tuple(map(type, arguments)) == EVENTS[kind][1]:
                return (kind, *arguments)
    raise InputError(f"{what} is damaged: one of its moves is unreadable.")


def _argument(value: Any, what: str) -> Any:  # noqa: ANN401
    if isinstance(value, list) and all(type(item) is int for item in value):
        return tuple(value)
    return rules_from(value, what) if isinstance(value, dict) else value
