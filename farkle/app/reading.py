"""Numbers and dice as people type them."""

import re
from unicodedata import category, normalize

from farkle.engine.combinations import Dice
from farkle.engine.errors import InputError

MOST_TYPED = 60
_GROUPED = re.compile(r"\d+|(?!0)\d{1,3}(?:(?: ?[,.'’\u066c] ?| )\d{3})+")
_MINUS = ("-", "\N{MINUS SIGN}", "\N{EN DASH}")


def read_points(text: str, *, signed: bool = False) -> int:
    """Read a whole number such as '1,050', '1 050' or '1.050'."""
    typed = _plain(text)
    if not typed:
        raise InputError("Enter the points first.")
    negative = typed.startswith(_MINUS)
    digits = typed[1:].lstrip() if negative or typed.startswith("+") else typed
    if not _GROUPED.fullmatch(digits):
        raise InputError(f"“{typed}” isn't a whole number of points. Use digits, like 1,050.")
    if negative and not signed:
        raise InputError(f"“{typed}” is below zero, and these points can't be.")
    points = int("".join(filter(str.isdecimal, digits)))
    return -points if negative else points


def read_dice(text: str) -> Dice:
    """Read faces such as '111523', '1 1 1 5 2 3' or '1-1-1-5-2-3'."""
    marks = [mark for mark in _plain(text) if category(mark)[0] not in "PZ"]
    for mark in marks:
        if not (mark.isdecimal() and str(int(mark)) in "123456"):
            raise InputError(f"“{mark}” isn't a face of a die. Use 1 to 6, like 1 1 5 2 3 4.")
    return tuple(map(int, marks))


def _plain(text: str) -> str:
    """Fold full-width forms, drop invisible marks and collapse spaces."""
    if len(text.strip()) > MOST_TYPED:
        raise InputError(f"That is too long: type at most {MOST_TYPED} characters.")
    # Folding would turn a raised digit or a fraction into plain digits, so those stay as they are.
    marks = (mark if category(mark) == "No" else normalize("NFKC", mark) for mark in text.strip())
    return " ".join("".join(mark for mark in marks if category(mark[0]) != "Cf").split())
