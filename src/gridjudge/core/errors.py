"""Errors that people read."""

from gridjudge.core import texts
from gridjudge.core.text import Text


class GridjudgeError(Exception):
    """An error whose `str` is a whole sentence in the user's language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class InputError(GridjudgeError, ValueError):
    """The input, a file or a name is not usable. `line` counts from 1, and is None where no line is to blame."""

    def __init__(self, text: Text, line: int | None = None) -> None:
        super().__init__(text if line is None else texts.AT_LINE(line=line, cause=text))
        self.line = line


class Illegal(InputError):
    """Play has run into something that the statement rules out."""


class NoAnswer(GridjudgeError):
    """The input is well formed, but has no answer."""


class CannotCheck(GridjudgeError):
    """gridjudge could not do its part, through no fault of the solution."""
