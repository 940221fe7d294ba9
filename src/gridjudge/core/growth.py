"""A judge's efficiency tests, which ask how a solution's time grows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text


class Growth(NamedTuple):
    """A large `case`, which a solution with the `mistake` cannot finish.

    Each of the `controls` makes an input as long, that lacks what such a solution is slow at. Its sentence says what
    the time grows with if that input is quick, and is given the `seconds` that it took.
    """

    case: Any
    controls: Sequence[tuple[Callable[[], Any], Text]]
    mistake: Mistake
