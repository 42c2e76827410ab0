"""How one player's race for the target goes, turn by turn, from every distance."""

import sys
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from operator import mul
from typing import NamedTuple

from farkle.engine.rules import STEP, Rules
from farkle.strategy.chase import chase
from farkle.strategy.points import points_plan
from farkle.strategy.work import Work, remembered

if sys.version_info >= (3, 12):
    from math import sumprod as dot
else:

    def dot(these: Sequence[float], those: Sequence[float], /) -> float:
        """Multiply two series term by term, and add up."""
        return sum(map(mul, these, those))


__all__ = ["Course", "course", "dot"]

_FURTHEST = 400
_BELOW_ZERO = 80
_LONGEST_STRIDE = 100
_USUAL_STRIDE = 20
_MOST_TURNS = 90
_MOST_BLANKS = 0.75
_MARKS = 3
_ALL_HOME = 1e-3


class Course(NamedTuple):
    """Series over the turns to come, by distance from the target in `unit`s.

    `racing[distance][turns]` is the chance of not having reached the target after so many turns.
    `threats[mark]` is the same, but also needs one more turn to beat a leader on that mark.
    """

    unit: int
    turn: float
    racing: list[tuple[float, ...]]
    threats: list[list[tuple[float, ...]]]


class _Track(NamedTuple):
    """One turn from each distance: the chance of staying put, and a factor on the `strides`."""

    strides: list[float]
    stays: list[float]
    factors: list[float]

    def step(self, later: list[float]) -> list[float]:
        """Give a quantity's expectation one turn earlier. It is 0 at the target."""
        strides, width = self.strides[:0:-1], len(self.strides) - 1
        padded = [0.0] * width + later
        return [
            stay * value + factor * dot(strides, padded[distance : distance + width])
            for distance, (stay, factor, value) in enumerate(
                zip(self.stays, self.factors, later, strict=True)
            )
        ]


@remembered(4)
def course(rules: Rules) -> Work[Course]:
    """Lay out the race for these rules."""
    unit, strides = yield from _strides(rules)
    distances = range(min(ceil(rules.target / unit) + _BELOW_ZERO, _FURTHEST) + 1)
    track = yield from _track(rules, unit, strides, distances)
    racing = [[float(distance > 0) for distance in distances]]
    while racing[-1][-1] > _ALL_HOME and len(racing) <= _MOST_TURNS:
        racing.append(track.step(racing[-1]))
        yield None
    threats = []
    for last_turn in (yield from _last_turns(rules, unit, strides, distances)):
        series = [last_turn]
        for _ in racing[1:]:
            series.append(track.step(series[-1]) if any(last_turn) else last_turn)
            yield None
        threats.append(list(zip(*series, strict=True)))
    turn = unit * dot(strides, range(len(strides)))
    return Course(unit, turn, list(zip(*racing, strict=True)), threats)


def _strides(rules: Rules) -> Work[tuple[int, list[float]]]:
    """Choose a unit, and give the chance that a turn gains 0 of them, 1, and so on."""
    plan = yield from points_plan(rules, rules.minimum_bank, 0, 0)
    outcomes = yield from plan.outcomes(0, rules.dice)
    banks = [(min(points, rules.target), chance) for (points, _), chance in outcomes.items()]
    banks = [bank for bank in banks if bank[0]] or [(min(rules.minimum_bank, rules.target), 1e-9)]
    scoring = sum(chance for _, chance in banks)
    usual = sum(points * chance for points, chance in banks) / scoring
    unit = STEP * ceil(usual / STEP / _USUAL_STRIDE)
    # Where a bank is rare, leaving out blank turns keeps the series short and the order the same.
    boost = max((1 - _MOST_BLANKS) / scoring, 1.0)
    strides = [1 - scoring * boost] + [0.0] * (_LONGEST_STRIDE + 1)
    for points, chance in banks:
        whole, part = divmod(min(points, _LONGEST_STRIDE * unit), unit)
        strides[whole] += chance * boost * (1 - part / unit)
        strides[whole + 1] += chance * boost * part / unit
    return unit, strides


def _track(rules: Rules, unit: int, strides: list[float], distances: range) -> Work[_Track]:
    """Let a player who is close play for the finish, where reaching it is all that matters."""
    aim = yield from chase(rules, 1.0, float(not rules.exact_finish))
    short_of = [0.0, *accumulate(strides)]
    usual = dot(strides, range(len(strides)))
    stays, factors = [0.0], [0.0]
    for distance in distances[1:]:
        short = short_of[min(distance, len(strides))]
        stay, factor, need = strides[0], 1.0, distance * unit
        if rules.exact_finish:
            # A careful player never stops nearer than the minimum bank, so nobody is stuck here.
            stay += max(1 - short - aim.chance(max(need, rules.minimum_bank), rules.dice), 0.0)
        elif rules.ending == "at-once" and distance <= 1.5 * usual and short:
            misses = 1 - aim.chance(max(need, rules.minimum_bank), rules.dice)
            stay, factor = min(misses, short), 0.0
        stays.append(stay)
        factors.append(factor)
        if distance % 100 == 0:
            yield None
    return _Track(strides, stays, factors)


def _last_turns(
    rules: Rules, unit: int, strides: list[float], distances: range
) -> Work[list[list[float]]]:
    """Give, for each mark a leader may set, the share that a last turn wins from each distance."""
    if rules.ending == "at-once":
        return [[0.0] * len(distances)]
    tying = yield from chase(rules, 0.5, float(not rules.exact_finish))
    found = []
    for mark in [0] if rules.exact_finish else _marks(strides):
        gaps = (max((distance + mark) * unit, rules.minimum_bank) for distance in distances[1:])
        found.append([0.0, *(tying.chance(gap, rules.dice) for gap in gaps)])
        yield None
    return found


def _marks(strides: list[float]) -> list[int]:
    """Give equally likely distances past the target at which a long race ends."""
    passing = list(accumulate(1 - short for short in accumulate(strides)))
    middles = ((mark + 0.5) / _MARKS * passing[-1] for mark in range(_MARKS))
    return [sum(share < middle for share in passing) for middle in middles]
