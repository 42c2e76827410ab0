"""Long preparation, done between taps."""

import time
from collections.abc import Iterator

from farkle import strategy
from farkle.engine.game import Game

SLICE_SECONDS = 0.006

_under_way: list[tuple[Game, Iterator[float]]] = []


def is_ready(game: Game, seconds: float = 0) -> bool:
    """Prepare advice for this game for about so long, and say whether it is all there."""
    if not _under_way or _under_way[0][0].position != game.position:
        _under_way[:] = [(game, strategy.prepare(game))]
    deadline = time.perf_counter() + seconds
    return all(time.perf_counter() < deadline for _ in _under_way[0][1])
