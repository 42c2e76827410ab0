"""The two ways to be refused. Each message is written to be shown to a player."""


class FarkleError(ValueError):
    """Something was refused, and nothing changed."""


class InputError(FarkleError):
    """Text, a file or a link that cannot be read."""


class RuleError(FarkleError):
    """A move or a rule value that can be read but is not allowed."""


class TooSmallError(RuleError):
    """A bank under the opening score or the minimum. The player can take no score instead."""
