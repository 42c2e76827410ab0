"""Playing for the most points on average."""

from typing import NamedTuple

from farkle.engine.ledger import PENALTY_STREAK
from farkle.engine.limits import MOST_RULE_POINTS
from farkle.engine.rules import STEP, Rules
from farkle.engine.table import Seat
from farkle.strategy.plan import Plan, Stakes, plan_turn
from farkle.strategy.seats import after_farkle, least_bank
from farkle.strategy.work import Work, finish, remembered

HORIZON = 32_000
"""Far enough that what lies beyond is worth under a millionth of a point under any preset."""
NEVER = 1e9
"""The distance of a player who cannot finish."""
_NEAR_HORIZON = 8_000
_MOST_TRIES = 12


class LongRun(NamedTuple):
    """Points a turn over many turns, and what a streak of 0, 1 and 2 farkles costs in points."""

    points: float
    streak_costs: tuple[float, ...]


def expected_turn(rules: Rules, minimum: int = 0) -> float:
    """Give the chart's best expected points for a turn, if a bank must reach `minimum`."""
    return finish(points_plan(rules, minimum, 0, 0)).roll(0, rules.dice)


def long_run_turn(rules: Rules) -> float:
    """Give the best average turn over many turns, with the minimum bank and the farkle penalty."""
    return finish(long_run(rules, rules.farkle_penalty, HORIZON, 1e-7)).points


@remembered(12)
def points_plan(rules: Rules, least: int, loss: float, start: int) -> Work[Plan]:
    """Plan a turn for points, where a farkle also costs `loss`."""
    return (yield from plan_turn(rules, _points_stakes(least, loss, HORIZON), start))


@remembered(8)
def long_run(rules: Rules, penalty: int, horizon: int, tolerance: float) -> Work[LongRun]:
    """Find the average turn at which the three streaks' values agree, by the secant method."""

    def turn(loss: float) -> Work[float]:
        plan = yield from plan_turn(rules, _points_stakes(rules.minimum_bank, loss, horizon))
        return plan.roll(0, rules.dice)

    last_chance = average = yield from turn(penalty)
    costs = (0.0,) * PENALTY_STREAK
    tried: list[tuple[float, float]] = []
    while penalty and len(tried) < _MOST_TRIES:
        second = average - last_chance
        first = average - (yield from turn(second))
        costs = (0.0, first, second)
        miss = (yield from turn(first)) - average
        if abs(miss) < tolerance:
            break
        slope = (miss - tried[-1][1]) / (average - tried[-1][0]) if tried else -1
        tried.append((average, miss))
        average -= miss / min(slope, -1)
    return LongRun(average, costs)


class Handicaps(NamedTuple):
    """What it costs, in points, to be off the board or on a streak of farkles."""

    rules: Rules
    turn: float
    """The points in an average turn."""
    opening: float
    streaks: tuple[float, ...]

    def distance(self, seat: Seat) -> float:
        """Give the points a player still needs, with their handicaps added."""
        rules = self.rules
        streak = self.streaks[seat.streak % PENALTY_STREAK]
        if rules.wipe_out:
            streak *= max(seat.total, 0) / typical_penalty(rules)
        elif rules.no_negative and seat.total < rules.farkle_penalty:
            streak *= max(seat.total, 0) / max(rules.farkle_penalty, 1)
        left = rules.target - seat.total
        if rules.exact_finish and left > 0 and (left % STEP or left < least_bank(seat, rules)):
            return self._when_stuck(seat)
        return left + streak + (0 if seat.on_board else self.opening)

    def _when_stuck(self, seat: Seat) -> float:
        """No bank lands on the target, so the only way on is back, by farkling on purpose."""
        rules = self.rules
        back = after_farkle(seat._replace(streak=PENALTY_STREAK - 1), rules).total
        if back >= seat.total or back % STEP:
            return NEVER
        farkles = PENALTY_STREAK - seat.streak % PENALTY_STREAK
        return max(rules.target - back, least_bank(seat, rules)) + farkles * self.turn


@remembered(8)
def handicaps(rules: Rules) -> Work[Handicaps]:
    """Price the opening score and each streak."""
    opening, streaks = 0.0, (0.0,) * PENALTY_STREAK
    turn = (yield from points_plan(rules, rules.minimum_bank, 0, 0)).roll(0, rules.dice)
    if rules.opening > rules.minimum_bank:
        first = yield from points_plan(rules, rules.opening, 0, 0)
        opens = 1 - (yield from first.outcomes(0, rules.dice)).get((0, 0), 0.0)
        lost = turn - first.roll(0, rules.dice)
        opening = min(lost / max(opens, 1e-9), 10 * rules.target)
    if penalty := typical_penalty(rules):
        streaks = (yield from long_run(rules, penalty, _NEAR_HORIZON, 0.5)).streak_costs
    return Handicaps(rules, turn, opening, streaks)


def typical_penalty(rules: Rules) -> int:
    """Give what a third farkle costs, taking a wipe-out to come half way through the game."""
    return rules.target // 2 if rules.wipe_out else rules.farkle_penalty


def _points_stakes(least: int, loss: float, horizon: int) -> Stakes:
    return Stakes(float, -loss, least, horizon + min(max(least, 0), MOST_RULE_POINTS))
