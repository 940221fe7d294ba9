"""The states that a program went through in one round, beside the moments of that step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridjudge.core.watch import Key, Values
from gridjudge.watching.following import Follower, Lesson
from gridjudge.watching.holders import mismatches

Subjects = set[tuple[int, Key]]
"""Each is a follower's index and a key."""


class Stretch(NamedTuple):
    """The program's way to a true `moment`, from the position `start` to where it appears, if it does."""

    moment: int
    start: int
    end: int | None


class Passage:
    """A position is the number of one of the program's states, and `lines` has the line that led to each, or 0."""

    def __init__(self, followers: Sequence[Follower], lesson: Lesson, step: int) -> None:
        self.truth, self.moments = lesson.truth, lesson.truth.within(step)
        self.lines: list[int] = []
        self._holders = [follower.holder for follower in followers]
        self._states: list[list[Values]] = []
        subjects = self._right(0)
        for look in lesson.trace.round(step):
            state = [holder.read(look.variables, keys) for holder, keys in zip(self._holders, subjects, strict=True)]
            if state not in self._states[-1:]:
                self._states.append(state)
                self.lines.append(look.line)

    def walk(self) -> Iterator[Stretch]:
        """A stretch for each moment that changes the state."""
        position = 0
        for moment in filter(self.changed_by, self.moments):
            found = self.find(moment, position)
            yield Stretch(moment, position, found)
            position = position if found is None else found

    def find(self, moment: int, start: int = 0, only: Subjects | None = None) -> int | None:
        for position in range(start, len(self._states)):
            wrong = self.wrong(position, moment)
            if not (wrong if only is None else wrong & only):
                return position
        return None

    def strays(self, moment: int, start: int) -> dict[int, Subjects]:
        """What differs from this moment, by each position from `start` at which something does."""
        return {one: wrong for one in range(start, len(self._states)) if (wrong := self.wrong(one, moment))}

    def wrong(self, position: int, moment: int) -> Subjects:
        triples = enumerate(zip(self._holders, self._states[position], self._right(moment), strict=True))
        return {(at, key) for at, (holder, held, right) in triples for key in mismatches(holder.field, held, right)}

    def changed_by(self, moment: int) -> Subjects:
        pairs = enumerate(zip(self._right(moment - 1), self._right(moment), strict=True))
        return {(at, key) for at, (old, new) in pairs for key in new if new[key] != old[key]}

    def _right(self, moment: int) -> list[Values]:
        return [self.truth.values(moment, holder.field) for holder in self._holders]
