"""Exact odds, by counting rolls."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from farkle.engine.combinations import FACES, Dice
from farkle.engine.errors import RuleError
from farkle.engine.rules import Rules
from farkle.engine.scoring import keeps, readings


@cache
def rolls(dice: int) -> dict[Dice, int]:
    """Give each sorted roll of so many dice, with the number of ways it can fall."""
    return {
        roll: factorial(dice) // prod(factorial(roll.count(face)) for face in set(roll))
        for roll in combinations_with_replacement(FACES, dice)
    }


def farkle_chance(dice: int, rules: Rules) -> Fraction:
    """Give the chance that a roll has no scorer."""
    return _chance(dice, rules, lambda roll: not keeps(roll, rules))


def hot_dice_chance(dice: int, rules: Rules) -> Fraction:
    """Give the chance that every die in a roll can score."""
    return _chance(dice, rules, lambda roll: any(keep.dice == roll for keep in keeps(roll, rules)))


def combination_chances(dice: int, rules: Rules) -> dict[str, Fraction]:
    """Give the chance that a roll holds each kind of combination, alone or among other scorers."""
    ways: Counter[str] = Counter()
    for roll, count in _rolls_under(dice, rules).items():
        read = [way for keep in keeps(roll, rules) for way in (keep, *readings(keep.dice, rules))]
        ways.update(dict.fromkeys({part.kind for way in read for part in way.parts}, count))
    return {kind: Fraction(count, len(FACES) ** dice) for kind, count in ways.items()}


def _chance(dice: int, rules: Rules, happens: Callable[[Dice], bool]) -> Fraction:
    ways = sum(count for roll, count in _rolls_under(dice, rules).items() if happens(roll))
    return Fraction(ways, len(FACES) ** dice)


def _rolls_under(dice: int, rules: Rules) -> dict[Dice, int]:
    if not 1 <= dice <= rules.dice:
        raise RuleError(f"A roll has 1 to {rules.dice} dice, not {dice}.")
    return rolls(dice)
