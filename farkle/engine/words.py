"""Small pieces of English shared by messages and screens."""

from collections.abc import Iterable
from typing import SupportsFloat

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")


def figure(points: int) -> str:
    """Write points with thousands separators and a real minus sign."""
    return f"{points:,}".replace("-", "\N{MINUS SIGN}")


def listed(items: Iterable[object]) -> str:
    """Join items as in 'Ann, Ben and Cy'."""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    """Write '1 turn' or '3 turns'."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def dice_count(count: int) -> str:
    """Write '1 die' or '3 dice'."""
    return counted(count, "die", "dice")


def faces(dice: Iterable[int]) -> str:
    """Write dice as '1 1 5'."""
    return " ".join(map(str, dice))


def percent(chance: SupportsFloat, places: int = 0) -> str:
    """Write a chance as '44%', never rounding a possibility to 0% or a doubt to 100%."""
    share, least = 100 * float(chance), 10.0**-places
    if 0 < share < least / 2:
        return f"<{least:.{places}f}%"
    if least / 2 >= 100 - share > 0:
        return f">{100 - least:.{places}f}%"
    return f"{share:.{places}f}%"
