"""A grid of letters, as a part of an input whose reader knows only numbers."""

import re
from collections.abc import Sequence

from gridjudge.core.errors import InputError
from gridjudge.core.reading import clipped, line_at
from gridjudge.kit import Board, Grid, Kind, Words, as_rows

_BLOCK = re.compile(r"(?:\s*[^\s\d+-]\S*)*")
"""All the words before the next number."""
_HEADING = re.compile(r"(?m)^[^\d\n]*[:가-힣][^\d\n]*$")
_WORD = re.compile(r"\S+")


class Letters(Grid):
    """A square of letters. Each is held as its place in the `alphabet`, from 1."""

    def __init__(self, alphabet: str, words: Words) -> None:
        super().__init__(Kind("letter", 1, len(alphabet)))
        self.alphabet, self._words = alphabet, words
        self._as_numbers = {
            ord(form): f" {number} " for number, letter in enumerate(alphabet, 1) for form in letter + letter.lower()
        }

    def lines(self, board: Board) -> list[str]:
        """A word for each row, since some solutions take the raw line."""
        return ["".join(row) for row in as_rows([self.alphabet[number - 1] for number in board.flat], board.extent[1])]

    def as_numbers(self, text: str, start: int, side: int) -> str:
        """Tidy text, with numbers for the letters that begin at `start`. Every line keeps its place."""
        found = _BLOCK.match(text, start)
        assert found
        block, first_line = _HEADING.sub("", found[0]), line_at(text, start)
        rows = [(line, row) for line, row in enumerate(block.split("\n"), first_line) if row.strip()]
        for line, row in rows:
            self._check_letters(row, line)
        after = _WORD.search(text, found.end())
        next_line = line_at(text, after.start() if after else len(text.rstrip()))
        self._check_shape([(line, len(row.replace(" ", ""))) for line, row in rows], side, next_line)
        return text[:start] + block.translate(self._as_numbers) + text[found.end() :]

    def _check_letters(self, row: str, line: int) -> None:
        for letter in row.replace(" ", ""):
            if ord(letter) not in self._as_numbers:
                raise self._error("bad-letter", line, letter=clipped(letter), alphabet=list(self.alphabet))

    def _check_shape(self, rows: Sequence[tuple[int, int]], side: int, next_line: int) -> None:
        """`rows` gives each line's number and its count of letters. They may also have lost their line ends."""
        if len(rows) != side and sum(found for _, found in rows) == side * side:
            return
        for line, found in rows[:side]:
            if found != side:
                raise self._error("uneven-row", line, found=found, side=side)
        if len(rows) != side:
            raise self._error("row-count", rows[side][0] if rows[side:] else next_line, found=len(rows), side=side)

    def _error(self, cause: str, line: int, **facts: object) -> InputError:
        return InputError(self._words[f"reading.{cause}"](**facts), line)
