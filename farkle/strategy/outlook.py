"""What is at stake for the player who is up, from whichever method fits the table."""

from collections.abc import Callable
from functools import cache
from math import log2
from typing import NamedTuple

from farkle.engine.rules import STEP, Rules
from farkle.engine.table import Offer, Seat, Table
from farkle.strategy.chase import WIDEST_GAP, challenge
from farkle.strategy.course import course
from farkle.strategy.duel import Duel, solved
from farkle.strategy.final_round import (
    PAST_THE_LEAD,
    LastTurn,
    Round,
    last_turn,
    offer_effect,
    separate_chases,
)
from farkle.strategy.plan import Stakes
from farkle.strategy.points import HORIZON, handicaps, points_plan
from farkle.strategy.race import Race, Runner
from farkle.strategy.seats import after_bank, after_farkle, least_bank
from farkle.strategy.work import Work, remembered

_RACE_HORIZON = 6_000
_SMALL_GAIN = 250
_NO_LEAD = -(10**12)


class Ending(NamedTuple):
    """A final round: who holds the lead, who is still to roll, and the turn of the first."""

    holders: tuple[int, ...]
    rollers: tuple[int, ...]
    turn: LastTurn


def mover(table: Table) -> int:
    """Give the player who is up, in a game that is not over."""
    return table.waiting[0]


def stakes_at(rules: Rules, table: Table) -> Work[Stakes]:
    """Give the mover's chance of winning after each way the turn can end."""
    if table.final:
        return (yield from ending(rules, table)).turn.stakes
    seat = table.seats[mover(table)]
    duel = duel_at(rules, table)
    racing = _duel_stakes(duel, table) if duel else (yield from _race_stakes(rules, table))
    chasers = [table.seats[player] for player in _chasers(rules, table)]
    chases = yield from challenge(rules, 1, False)

    @cache
    def bank(points: int) -> float:
        total = after_bank(seat, points, rules)
        if total < rules.target:
            return racing.bank(total - seat.total)
        return separate_chases(chasers, total, 1, chases)[0]

    def offering(points: int, dice: int) -> float:
        total = after_bank(seat, points, rules)
        if total >= rules.target and chasers:
            return bank(points) * offer_effect(chasers[0], total, Offer(0, points, dice), chases)
        if seat.total < total < rules.target and racing.offering:
            return racing.offering(points, dice)
        return bank(points)

    return racing._replace(bank=bank, offering=offering if rules.piggyback else None)


@remembered(8)
def ending(rules: Rules, table: Table) -> Work[Ending]:
    """Set out a final round or a tie-break."""
    rollers = table.to_play
    stage = table.seats[rollers[0]].tie_breaks
    done = [at for at in table.present if at not in rollers and table.seats[at].tie_breaks == stage]
    lead = max((table.seats[player].total for player in done), default=_NO_LEAD)
    holders = tuple(player for player in done if table.seats[player].total == lead)
    round_ = Round(rules, tuple(table.seats[at] for at in rollers), lead, len(holders) or 1)
    return Ending(holders, rollers, (yield from last_turn(round_, now=True)))


def duel_at(rules: Rules, table: Table) -> Duel | None:
    """Give the solved game that holds this table, if there is one."""
    duel = solved(rules) if len(table.present) == 2 else None
    return duel if duel and all(duel.covers(table.seats[at]) for at in table.present) else None


def race_chances(rules: Rules, table: Table, points: int) -> Work[dict[int, float]]:
    """Estimate everyone's chances after the mover gains `points`. They add up to about 1."""
    seat = table.seats[mover(table)]
    total = seat.total + points
    if total >= rules.target:
        chasers = _chasers(rules, table)
        chases = yield from challenge(rules, 1, False)
        shares = separate_chases([table.seats[at] for at in chasers], total, 1, chases)
        return dict(zip((mover(table), *chasers), shares, strict=True))
    after = table.with_seat(mover(table), seat._replace(total=total))
    race, runners = yield from _race(rules, after)
    return dict(zip(table.present, (yield from race.chances(runners)), strict=True))


def lone_stakes(rules: Rules, seat: Seat) -> Work[Stakes]:
    """Give stakes in points for a player who only wants to reach the target in few turns."""
    prices = yield from handicaps(rules)
    need = prices.distance(seat)
    # Stopping short of the target, by however little, costs another turn.
    home = need + max(prices.turn, STEP)

    def bank(points: int) -> float:
        total = after_bank(seat, points, rules)
        if total >= rules.target:
            return home
        return need - prices.distance(Seat(total, seat.on_board or total > seat.total))

    least = least_bank(seat, rules)
    reach = min(max(rules.target - seat.total, least), HORIZON)
    farkle = need - prices.distance(after_farkle(seat, rules))
    return Stakes(bank, farkle, least, reach + PAST_THE_LEAD, home)


def _chasers(rules: Rules, table: Table) -> tuple[int, ...]:
    """Give the players who would get a last turn if the mover reached the target."""
    reached = table.with_seat(mover(table), Seat(rules.target)).after_turn_of(mover(table))
    return reached.ending_if_reached(mover(table), rules).to_play


def _duel_stakes(duel: Duel, table: Table) -> Stakes:
    seat = table.seats[mover(table)]
    (other,) = set(table.present) - {mover(table)}
    rival, second = table.seats[other].total, other in table.waiting

    def bank(points: int) -> float:
        return 1 - duel.chance(rival, seat.total + points, second=second)

    horizon = duel.rules.target - seat.total + PAST_THE_LEAD
    return Stakes(bank, bank(0), least_bank(seat, duel.rules), horizon, 1.0)


def _race(rules: Rules, table: Table) -> Work[tuple[Race, list[Runner]]]:
    """Line the players up as they will be once the mover has played."""
    prices = yield from handicaps(rules)
    runners = [
        Runner(prices.distance(table.seats[player]), player not in table.waiting[1:])
        for player in table.present
    ]
    leader = min(runner.distance for runner in runners)
    return Race(rules, (yield from course(rules)), leader), runners


def _race_stakes(rules: Rules, table: Table) -> Work[Stakes]:
    seat, place = table.seats[mover(table)], table.present.index(mover(table))
    prices = yield from handicaps(rules)
    race, runners = yield from _race(rules, table)
    for_points = yield from points_plan(rules, rules.minimum_bank, 0, 0)
    next_place = table.present.index(table.to_play[1])

    @cache
    def against(gain: int) -> Callable[[float], float]:
        """Give the mover's chance by distance, if the next player is handed `gain` points."""
        rivals, next_up = runners.copy(), runners[next_place]
        rivals[next_place] = next_up._replace(distance=next_up.distance - gain)
        return race.chance(rivals, place)

    @cache
    def bank(points: int, gain: int = 0) -> float:
        banked = Seat(seat.total + points, seat.on_board or points > 0)
        return against(gain)(prices.distance(banked))

    def offering(points: int, dice: int) -> float:
        gain = for_points.roll(min(points, WIDEST_GAP), dice) - prices.turn
        if gain <= 0:
            return bank(points)
        # Each size of gain needs its own race, so only sizes that double are run.
        low = _SMALL_GAIN << int(log2(gain / _SMALL_GAIN)) if gain >= _SMALL_GAIN else 0
        high = max(2 * low, _SMALL_GAIN)
        part = (gain - low) / (high - low)
        return (1 - part) * bank(points, low) + part * bank(points, high)

    least = least_bank(seat, rules)
    farkle = against(0)(prices.distance(after_farkle(seat, rules)))
    may_take = table.seats[table.to_play[1]].on_board
    horizon = min(least, WIDEST_GAP) + _RACE_HORIZON
    return Stakes(bank, farkle, least, horizon, 1.0, offering if may_take else None)
