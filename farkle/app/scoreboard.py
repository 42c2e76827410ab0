"""The rows of the score table and of the turn history."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from farkle.app.narration import Told, need, notes, stage, tell
from farkle.app.sitting import Sitting
from farkle.engine.game import Game
from farkle.engine.words import listed, percent


class Row(NamedTuple):
    """One player's line. `progress` is the percentage of the target reached."""

    player: int
    name: str
    total: int
    notes: list[str]
    progress: int
    current: bool
    won: bool
    left: bool
    computer: bool
    chance: str


def rows(sitting: Sitting, chances: Mapping[str, float] | None = None) -> list[Row]:
    """List the players in seat order or, once the game is over, by result."""
    game = sitting.game
    table, winners = game.table, game.winners
    order = sorted(table.order, key=table.rank, reverse=True) if winners else table.order
    return [
        Row(
            player,
            name := game.names[player],
            total := table.seats[player].total,
            notes(game, player),
            max(0, min(100, 100 * total // game.rules.target)),
            player == table.current,
            name in winners,
            left := table.seats[player].left,
            sitting.is_computer(player),
            _chance(chances, name) if chances is not None and not left else "",
        )
        for player in order
    ]


def latest(game: Game, skip: int, count: int) -> list[tuple[int, Told]]:
    """Give a run of the history, newest first and numbered from -1, without reading the rest."""
    lines = ((line, entry) for line in reversed(game.position.ledger) if (entry := line.scored))
    wanted = enumerate(islice(lines, skip, skip + count), skip + 1)
    return [(-back, tell(game, line, entry)) for back, (line, entry) in wanted]


def final_round_notice(game: Game) -> str:
    """Say who is still to roll, or nothing if the game is not ending."""
    table = game.table
    if not table.final or table.current is None:
        return ""
    first, *others = table.to_play
    then = f" Still to roll: {listed(game.names[player] for player in others)}." if others else ""
    wants = need(game, first)
    link = " is " if wants.startswith("in ") else " "
    return f"{stage(game)}. {game.names[first]}{link}{wants}.{then}"


def _chance(chances: Mapping[str, float], name: str) -> str:
    """A chance that is not ready keeps its place, so that the rows don't jump."""
    return percent(chances[name]) if chances else "…"
