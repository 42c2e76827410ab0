"""Everything that is true of a game at one moment."""

from typing import NamedTuple

from farkle.engine.errors import RuleError
from farkle.engine.ledger import Entry, Line, post
from farkle.engine.limits import MOST_TURNS
from farkle.engine.rules import Rules
from farkle.engine.table import Table
from farkle.engine.turn import Turn


class Position(NamedTuple):
    """`names` is by player number. `reworked` counts the lines that `corrections` posted again."""

    rules: Rules
    names: tuple[str, ...]
    table: Table
    turn: Turn
    ledger: tuple[Line, ...] = ()
    corrections: int = 0
    reworked: int = 0

    @property
    def mover(self) -> int:
        """The player who is up, for a move that needs one."""
        player = self.table.current
        if player is None:
            raise RuleError("The game is over. Undo or correct a turn to reopen it.")
        return player

    def name_of(self, player: int) -> str:
        """Name a player, refusing a number that nobody has."""
        if not 0 <= player < len(self.names):
            raise RuleError("That player is not in this game.")
        return self.names[player]

    def posted(self, entry: Entry, *, ends_turn: bool = False) -> "Position":
        """Add an entry. A half-played turn survives as long as its player is still up."""
        if len(self.ledger) >= MOST_TURNS:
            raise RuleError(f"A game holds at most {MOST_TURNS:,} turns.")
        line = post(self.table, entry, self.rules)
        same_turn = not ends_turn and line.after.current == self.table.current
        turn = self.turn if same_turn else Turn(self.rules.dice)
        return self._replace(table=line.after, turn=turn, ledger=(*self.ledger, line))
