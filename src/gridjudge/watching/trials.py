"""Following one holder through all the lessons, with such allowances as the program's habits call for."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridjudge.watching.following import Course, Follower, Lesson, Timing, checkpoints, follow, stored_at
from gridjudge.watching.holders import Holder

_Pair = tuple[int | None, int | None]


class Trial(NamedTuple):
    follower: Follower
    courses: list[Course]

    @property
    def lapsed(self) -> dict[int, int]:
        """The step of the first lapse, by the number of each lesson that has one."""
        return {number: course.lapse.at.step for number, course in enumerate(self.courses) if course.lapse}

    @property
    def often_lapses(self) -> bool:
        return len(self.lapsed) > len(self.courses) / 2

    @property
    def share_followed(self) -> float:
        """How many of the true changes it kept up with, up to each lapse."""
        changes = sum(course.changes for course in self.courses)
        return sum(course.followed for course in self.courses) / max(1, changes)

    @property
    def steps_right(self) -> int:
        return sum(course.right_until + 1 for course in self.courses)


class Trials:
    def __init__(self, lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> None:
        self._lessons, self._mind_the_time = lessons, mind_the_time
        self._done: dict[tuple[Holder, Timing], Trial] = {}

    def of(self, holder: Holder, timing: Timing) -> Trial:
        if (holder, timing) not in self._done:
            self._done[holder, timing] = self._allowed_to_stop_short(self._allowed_to_keep_the_dead(holder, timing))
        return self._done[holder, timing]

    def _allowed_to_keep_the_dead(self, holder: Holder, timing: Timing) -> Trial:
        """Some programs leave a dead piece's value in place and flag it elsewhere, which is no fault."""
        trial = self._trial(Follower(self._decoded(holder, timing) if holder.field.flag else holder, timing))
        if not trial.lapsed or holder.field.when_gone == "anything":
            return trial
        lenient = self._trial(Follower(replace(holder, field=holder.field._replace(when_gone="anything")), timing))
        is_much_better = holder.field.when_gone == "spent" and lenient.steps_right > trial.steps_right + 3
        return lenient if is_much_better or not lenient.lapsed else trial

    def _allowed_to_stop_short(self, trial: Trial) -> Trial:
        endings = {
            number: course.lapse
            for number, course in enumerate(trial.courses)
            if course.right_until >= self._lessons[number].truth.last_step - 1 > 0
        }
        short = [self._lessons[number] for number, lapse in endings.items() if lapse and lapse.unfinished]
        if len(short) < max(len(self._lessons) / 3, len(endings) * 2 / 3):
            return trial
        harmless = sum(lesson.trace.is_right for lesson in short) >= 0.9 * len(short)
        return self._trial(replace(trial.follower, stops_short=True, harmless=harmless))

    def _trial(self, follower: Follower) -> Trial:
        self._mind_the_time()
        return Trial(follower, [follow(follower, *lesson) for lesson in self._lessons])

    def _decoded(self, holder: Holder, timing: Timing) -> Holder:
        """Each value that the program holds is taken to mean what it most often goes with.

        A piece's number may mostly lie on clear cells through a fault, so a blank must be seen on a sound board.
        """
        seen: Counter[_Pair] = Counter()
        blanks: set[int | None] = set()
        first_blanks: set[int | None] = set()
        sure_marks: set[int | None] = set()
        for step, pairs in self._flags_as_stored(holder, timing):
            seen.update(pairs)
            on, off = {held for held, flag in pairs if flag}, {held for held, flag in pairs if not flag}
            if on.isdisjoint(off) and (on or not step):
                blanks |= off
                first_blanks |= set() if step else off
                sure_marks |= on
        if sure_marks & blanks:  # what a value means changes with the case, as for a mark of K + 1
            return replace(holder, marks=frozenset(sure_marks - blanks), blanks=frozenset(first_blanks - sure_marks))
        marks = frozenset(value for value, _ in seen if seen[value, 1] > seen[value, 0])
        return replace(holder, marks=marks, blanks=frozenset(blanks - marks))

    def _flags_as_stored(self, holder: Holder, timing: Timing) -> Iterator[tuple[int, Counter[_Pair]]]:
        """For each step of each lesson, what the program holds for each subject, beside its true flag."""
        for truth, trace in self._lessons:
            for at in checkpoints(timing, truth, trace):
                if at.step <= truth.last_step:
                    right = truth.values(at.moment, holder.field)
                    stored = stored_at(holder, trace, at, right)
                    yield at.step, Counter(zip(stored.values(), right.values(), strict=True))
