"""The ways to be refused. Each message is written to be shown to a player."""


class FarkleError(ValueError):
    """Something was refused, and nothing changed."""


class InputError(FarkleError):
    """Text, a file or a link that cannot be read."""


class NewerVersionError(InputError):
    """Data that a later version of the app wrote, and that this one would misread."""

    def __init__(self, what: str) -> None:
        """Take the data's name, as in 'This backup'."""
        super().__init__(f"{what} is from a newer version of the app. Update, then try again.")


class RuleError(FarkleError):
    """A move or a rule value that can be read but is not allowed."""


class TooSmallError(RuleError):
    """A bank under the opening score or the minimum. The player can take no score instead."""
