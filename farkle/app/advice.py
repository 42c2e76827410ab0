"""The adviser's ranking, put into plain words."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from farkle import strategy
from farkle.engine.combinations import Dice
from farkle.engine.game import Game
from farkle.engine.scoring import best_keep
from farkle.engine.words import dice_count, faces, figure, percent
from farkle.strategy.odds import farkle_chance

if TYPE_CHECKING:
    from farkle.app.screens.dice import Option
    from farkle.strategy import Move


class Advice(NamedTuple):
    """One sentence for the best move, and a verdict for each keep, best keep first."""

    why: str
    verdicts: dict[Dice, str]

    def ranked(self, options: Iterable["Option"]) -> list["Option"]:
        """Put the keeps in the adviser's order."""
        places = {dice: place for place, dice in enumerate(self.verdicts)}
        return sorted(options, key=lambda option: places.get(option.keep.dice, len(places)))


def advice_for(game: Game) -> Advice | None:
    """Advise the current player."""
    moves = strategy.advise(game)
    if not moves:
        return None
    by_keep: dict[Dice, list[str]] = {}
    for move in moves:
        if move.keep:
            by_keep.setdefault(move.keep.dice, []).append(f"{move.then}: {_worth(game, move)}")
    verdicts = {dice: "Then " + " · ".join(ways) for dice, ways in by_keep.items()}
    return Advice(_why(game, moves), verdicts)


def piggyback_advice(game: Game) -> str:
    """Say whether to take the piggyback, with the chance of winning either way."""
    choice = strategy.advise_piggyback(game)
    taken, fresh = percent(choice.taking, 1), percent(choice.declining, 1)
    if choice.take:
        return f"Take them: {taken} to win, against {fresh}."
    return f"Start afresh: {fresh} to win, against {taken}."


def _worth(game: Game, move: "Move") -> str:
    if game.table.present[1:]:
        return f"{percent(move.win_chance, 1)} to win"
    return f"{figure(round(move.expected))} on average"


def _why(game: Game, moves: Sequence["Move"]) -> str:
    best, roll = moves[0], game.turn.roll
    turn = game.turn.kept(best.keep.dice, game.rules) if best.keep and roll else game.turn
    risk, points = percent(farkle_chance(turn.dice, game.rules)), figure(turn.points)
    most = best_keep(roll, game.rules) if roll else None
    fewer = best.keep and most and len(best.keep.dice) < len(most.dice)
    if best.then == "bank":
        reason = f"{points} is too much to stake on {dice_count(turn.dice)} at {risk} risk"
        if best.win_chance == 1 and game.table.present[1:]:
            reason = "that wins the game"
    elif turn.points < game.table.least_bank(game.position.mover, game.rules):
        reason = f"{points} is too little to bank"
    elif turn.hot:
        reason = f"hot dice give you all {turn.dice} back at {risk} risk"
    elif fewer:
        reason = f"having {dice_count(turn.dice)} to roll is worth more than the points left behind"
    elif game.table.final:
        reason = f"{points} is not enough to be sure of winning"
    else:
        reason = (
            f"at {risk} risk, {dice_count(turn.dice)} should gain more than {points} could lose"
        )
    move = f"Keep {faces(best.keep.dice)} and {best.then}" if best.keep and roll else best.then
    return f"{move[0].upper()}{move[1:]}: {reason}."
