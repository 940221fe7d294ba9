"""How large an input gridjudge takes, and how a problem states the contest's own limits."""

from gridjudge.core import texts
from gridjudge.core.errors import InputError
from gridjudge.core.text import Text

MAX_CELLS = 4096 * 4096
MAX_STEPS = 10_000_000
MAX_VALUE = 10**15  # with the two above, this keeps every sum of a kernel inside 64 bits
MAX_INPUT_MB = 512


def refuse_huge_board(cells: int, line: int | None) -> None:
    if cells > MAX_CELLS:
        raise InputError(texts.TOO_MANY_CELLS(cells=cells, limit=MAX_CELLS), line)


def outside(what: Text | str, value: int, low: int, high: int) -> Text | None:
    """The sentence for a value that is not from `low` to `high`, or None if it is."""
    return None if low <= value <= high else texts.OUT_OF_RANGE(what=what, low=low, high=high, value=value)
