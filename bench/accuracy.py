"""How good the estimate and the computer players are. Seeded, so every run prints the same."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, stdev

from farkle import PRESETS, Game
from farkle.engine.rules import STEP
from farkle.strategy import LEVELS, Move, advise, choose, win_chances
from tests.strategy.helpers import BOX, SOLVED, play_turn, seated, unsolved

DUELS = 2000
TABLES_OF_FOUR = 1000
SAMPLED_PAIRS = 1000
BANDS = 5


def estimate_error() -> Iterator[str]:
    """The estimate beside the solved table: every pair of totals for box rules, else a sample."""
    yield "| Preset | Pairs of totals | Average error | Worst |\n|---|---|---|---|"
    for preset in SOLVED:
        pairs = list(product(range(0, PRESETS[preset].target, STEP), repeat=2))
        pairs = pairs if preset == "box" else Random(1).sample(pairs, SAMPLED_PAIRS)
        with ProcessPoolExecutor() as pool:
            errors = list(pool.map(partial(_error, preset), pairs, chunksize=200))
        yield f"| `{preset}` | {len(pairs):,} | {fmean(errors):.4f} | {max(errors):.4f} |"


def win_rates() -> Iterator[str]:
    """Each way of playing against perfect play, starting half of the games."""
    yield "| Player | Wins, from the chance given up | Wins, counted |\n|---|---|---|"
    for player in (*LEVELS, "estimate"):
        with ProcessPoolExecutor() as pool:
            rates, wins = zip(*pool.map(partial(_duel, player), range(DUELS)), strict=True)
        yield f"| {player} | {_with_error(rates, 2)} | {_with_error(wins, 1)} |"


def four_players() -> Iterator[str]:
    """The chances shown before every turn, in bands, beside how often those players won."""
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(_table_of_four, range(TABLES_OF_FOUR)))
    yield "| Chance shown | Average shown | Won |\n|---|---|---|"
    for band in range(BANDS):
        by_game = [game[band] for game in games]
        shown, won = map(fmean, zip(*(pair for pairs in by_game for pair in pairs), strict=True))
        # The turns of one game share a result, so the error is taken over whole games.
        misses = [sum(result - won for _, result in pairs) for pairs in by_game]
        error = stdev(misses) * len(games) ** 0.5 / sum(map(len, by_game))
        span = f"{band / BANDS:.0%} to {(band + 1) / BANDS:.0%}"
        yield f"| {span} | {shown:.1%} | {won:.1%} ± {error:.1%} |"


def _error(preset: str, totals: tuple[int, int]) -> float:
    rules = PRESETS[preset]
    exact, estimated = (win_chances(seated(totals, each))["A"] for each in (rules, unsolved(rules)))
    return abs(exact - estimated)


def _duel(player: str, seed: int) -> tuple[float, float]:
    """Plays a game. Gives a half less the chance that the player's moves gave up, and the result.

    Both have the same average, but the first leaves out nearly all the luck of the dice.
    """
    random, seat, given_up = Random(seed), seed % 2, []

    def decide(game: Game, level: str) -> Move:
        move = choose(_without_a_table(game) if player == "estimate" else game, level)
        exact = advise(game)
        made = next(known for known in exact if known[:2] == move[:2])
        given_up.append(exact[0].win_chance - made.win_chance)
        return made

    game, level = Game.start("AB", BOX), player if player in LEVELS else "perfect"
    while game.current:
        ours = game.table.current == seat
        game = play_turn(game, level if ours else "perfect", random, decide if ours else choose)
    return 0.5 - sum(given_up), _share(game, game.names[seat])


def _without_a_table(game: Game) -> Game:
    return Game(game.setup, (), (), (game.position._replace(rules=unsolved(game.rules)),))


def _table_of_four(seed: int) -> dict[int, list[tuple[float, float]]]:
    random, game, shown = Random(seed), Game.start("ABCD", BOX), list[tuple[str, float]]()
    while game.current:
        shown += win_chances(game).items()
        game = play_turn(game, "perfect", random)
    bands = defaultdict(list)
    for name, chance in shown:
        bands[min(int(chance * BANDS), BANDS - 1)].append((chance, _share(game, name)))
    return bands


def _share(game: Game, name: str) -> float:
    return (name in game.winners) / len(game.winners)


def _with_error(values: tuple[float, ...], digits: int) -> str:
    return f"{fmean(values):.{digits}%} ± {stdev(values) / len(values) ** 0.5:.{digits}%}"


CHECKS: dict[str, Callable[[], Iterator[str]]] = {
    "error": estimate_error,
    "wins": win_rates,
    "four": four_players,
}

if __name__ == "__main__":
    for check in sys.argv[1:] or CHECKS:
        for line in (*CHECKS[check](), ""):
            print(line, flush=True)
