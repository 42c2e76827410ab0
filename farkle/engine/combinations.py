"""What a group of dice is worth when read as one thing."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.engine.words import NUMBER_WORDS

Dice = tuple[int, ...]

FACES = range(1, 7)
SINGLES = {1: 100, 5: 50}
TRIPLE = 3


class Combination(NamedTuple):
    """Dice that score together. `kind` is 'single', 'triple' or the rule that prices them."""

    kind: str
    name: str
    dice: Dice
    points: int


_RUNS = {
    (1, 2, 3, 4, 5, 6): ("straight", "a straight"),
    (1, 2, 3, 4, 5): ("low_run", "a run of 1 to 5"),
    (2, 3, 4, 5, 6): ("high_run", "a run of 2 to 6"),
}
_BIG_SETS = {4: "four_of_a_kind", 5: "five_of_a_kind", 6: "six_of_a_kind"}


def combinations(dice: Dice, rules: Rules) -> list[Combination]:
    """List the ways in which all of these sorted dice score as a single combination."""
    return [
        Combination(kind, name, dice, points)
        for kind, name, points in _candidates(dice, rules)
        if points
    ]


def triple_points(face: int, rules: Rules) -> int:
    """Price three of a kind."""
    return rules.three_ones if face == 1 else 100 * face


def _candidates(dice: Dice, rules: Rules) -> Iterator[tuple[str, str, int]]:
    groups = Counter(dice).most_common()
    shape = tuple(size for _, size in groups)
    face = groups[0][0]
    if len(shape) == 1:
        yield _of_a_kind(face, len(dice), rules)
    if dice in _RUNS:
        kind, name = _RUNS[dice]
        yield kind, name, getattr(rules, kind)
    if shape == (4, 2):
        yield "four_and_pair", "four of a kind with a pair", rules.four_and_pair
    if shape == (3, 3):
        yield "two_triplets", "two triplets", rules.two_triplets
    if shape == (3, 2) and rules.full_house:
        triple = triple_points(face, rules) if rules.full_house_adds_triple else 0
        yield "full_house", "a full house", rules.full_house + triple
    read_as_pairs: dict[Dice, bool] = {
        (2, 2, 2): True,
        (4, 2): rules.pairs_from_four,
        (6,): rules.pairs_from_six,
        (3, 3): rules.pairs_from_triplets,
    }
    if read_as_pairs.get(shape):
        yield "three_pairs", "three pairs", rules.three_pairs


def _of_a_kind(face: int, size: int, rules: Rules) -> tuple[str, str, int]:
    if size < TRIPLE:
        return "single", f"a {face}", SINGLES.get(face, 0) if size == 1 else 0
    name, triple = f"{NUMBER_WORDS[size]} {face}s", triple_points(face, rules)
    if size == TRIPLE:
        return "triple", name, triple
    kind, extra = _BIG_SETS[size], size - TRIPLE
    prices = {
        "flat": getattr(rules, kind),
        "double": triple << extra,
        "add": triple * (1 + extra),
        "none": 0,
    }
    return kind, name, prices[rules.big_sets]
