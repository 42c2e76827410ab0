"""Players' names."""

from collections.abc import Iterable
from unicodedata import normalize

from farkle.engine.errors import RuleError
from farkle.engine.limits import MOST_NAME_LENGTH


def tidy(text: str) -> str:
    """Trim and collapse spaces, and spell accents one way."""
    # Half of an emoji, which a cut-off paste can leave, could not be saved.
    whole = text.encode(errors="replace").decode()
    return " ".join(normalize("NFC", whole).split())


def name_key(name: str) -> str:
    """Give a key that is equal for names that differ only in case or spacing."""
    return tidy(name).casefold().replace(" ", "")


def checked_name(name: str, taken: Iterable[str] = ()) -> str:
    """Tidy a name, refusing one that is empty, too long or already taken."""
    name = tidy(name)
    if not name:
        raise RuleError("Enter a name.")
    if len(name) > MOST_NAME_LENGTH:
        raise RuleError(f"A name has at most {MOST_NAME_LENGTH} characters; this has {len(name)}.")
    for other in taken:
        if name_key(other) == name_key(name):
            raise RuleError(f"“{name}” is the same name as “{other}”. Add an initial to one.")
    return name
