"""Small pieces of English shared by messages and screens."""

from collections.abc import Iterable, Sequence
from math import floor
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


def percents(chances: Sequence[float], places: int = 0) -> list[str]:
    """Write chances that add up to 1 so that their figures add up to 100."""
    whole = 10 ** (places + 2)
    units = [floor(chance * whole) for chance in chances]
    # What rounding down leaves over goes to those that it took most from.
    short_changed = sorted(range(len(units)), key=lambda at: units[at] - chances[at] * whole)
    for at in short_changed[: round(sum(chances) * whole) - sum(units)]:
        units[at] += 1
    nearly = 0.1 / whole
    return [
        percent(min(max(unit / whole, nearly), 1 - nearly) if 0 < chance < 1 else chance, places)
        for unit, chance in zip(units, chances, strict=True)
    ]
