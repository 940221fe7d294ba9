"""Learning which of a program's variables hold the state, on small fixed inputs rather than on the failing one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridjudge.core.watch import Field, Form, Watchable
from gridjudge.watching.following import PLAIN, Course, Follower, Timing, checkpoints, follow
from gridjudge.watching.guessing import Leaves, fitting, leaves
from gridjudge.watching.holders import Holder
from gridjudge.watching.traces import Trace
from gridjudge.watching.truth import Truth

# A faulty program gets some lessons wrong as well, so a holder need not be perfect.
_LEAST_RIGHT_STARTS = 0.6
_LEAST_CHANGES_FOLLOWED = 0.3
_LEAST_HARMFUL_SLIPS = 0.2
_GUESSING_LESSONS, _GUESSING_TICKS = 3, 4


class Lesson(NamedTuple):
    truth: Truth
    trace: Trace


class Layout(NamedTuple):
    """`complete` means that every aspect of the state was found in some form."""

    followers: list[Follower]
    complete: bool


class _Trial(NamedTuple):
    follower: Follower
    courses: list[Course]

    @property
    def slipped(self) -> set[int]:
        return {number for number, course in enumerate(self.courses) if course.slip}

    @property
    def steps_right(self) -> int:
        return sum(course.right_until + 1 for course in self.courses)


def learn_layout(watch: Watchable[Any], lessons: Sequence[Lesson]) -> Layout:
    learner = _Learner([lesson for lesson in lessons if lesson.trace.ticks])
    found = [learner.aspect(aspect) for aspect in (*watch.aspects, *watch.extras)]
    complete = all(layout.complete for layout in found[: len(watch.aspects)])
    return Layout([follower for layout in found for follower in layout.followers], complete)


class _Learner:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self._answered = {number for number, lesson in enumerate(lessons) if lesson.trace.is_right}
        self._leaves: dict[tuple[int, int], Leaves] = {}
        phases = dict.fromkeys(phase for lesson in lessons for phase in lesson.truth.later_phases())
        self._other_timings = [Timing(shift, phase) for shift in (0, 1, -1) for phase in (None, *phases)][1:]

    def aspect(self, forms: Sequence[Form]) -> Layout:
        trials = [[self._best(field, self._candidates(field, 0)) for field in form] for form in forms]
        if not any(map(all, trials)):
            trials = [[self._best(field, self._candidates(field, 1)) for field in form] for form in forms]
        whole = [form for form in trials if all(form)]
        found = [[trial for field in form for trial in field] for form in whole or filter(any, trials)]
        # A form that slips with no harm to the answer, where another stays right, is a scratch copy or a look-alike.
        harmless = [self._answered & set().union(*(trial.slipped for trial in form)) for form in found]
        fewest = min(map(len, harmless), default=0)
        kept = [form for form, slips in zip(found, harmless, strict=True) if len(slips) == fewest]
        return Layout([trial.follower for form in kept for trial in form], bool(whole))

    def _candidates(self, field: Field, slack: int) -> Iterator[Holder]:
        """The holders that fit at some tick. With `slack`, they may fit a moment of a neighbouring step."""
        for number, (truth, trace) in enumerate(self._lessons[:_GUESSING_LESSONS]):
            tried = 0
            for tick, variables in enumerate(trace.ticks[: min(_GUESSING_TICKS, truth.last_step + 1)]):
                for step in range(max(0, tick - slack), tick + slack + 1):
                    values = truth.values(truth.end_of(step), field)
                    if any(values.values()) and (slack or tried < 2):
                        tried += 1
                        if (number, tick) not in self._leaves:
                            self._leaves[number, tick] = list(leaves(variables))
                        yield from fitting(field, variables, self._leaves[number, tick], values)

    def _best(self, field: Field, candidates: Iterator[Holder]) -> list[_Trial]:
        """The followers that stay with this field longest, the plainest first."""
        holders = list(dict.fromkeys(candidates))
        plain = [self._fairest(holder, PLAIN) for holder in holders]
        trials = list(filter(self._is_credible, plain))
        if all(len(trial.slipped) > len(self._lessons) / 2 for trial in trials):
            others = (other for trial in plain for other in self._timed_otherwise(trial))
            trials += filter(self._is_credible, others)
        most = max((trial.steps_right for trial in trials), default=0)
        best = sorted((trial for trial in trials if trial.steps_right == most), key=_plainness)
        return [trial for trial in best if trial.follower.timing == best[0].follower.timing]

    def _timed_otherwise(self, plain: _Trial) -> Iterator[_Trial]:
        """Work that is left out looks put off for one step. Only work that is put off still does so in the next."""
        for timing in self._other_timings:
            trial = self._fairest(plain.follower.holder, timing)
            pairs = zip(trial.courses, plain.courses, strict=True)
            if sum(new.right_until >= max(0, old.right_until) + 2 for new, old in pairs) >= len(self._lessons) / 3:
                yield trial

    def _fairest(self, holder: Holder, timing: Timing) -> _Trial:
        """The trial with such allowances as the program's habits call for."""
        trial = self._trial(Follower(self._decoded(holder, timing) if holder.field.flag else holder, timing))
        if trial.slipped and holder.field.when_gone != "anything":
            # Some programs leave a dead piece's value in place and flag it elsewhere, which is no fault.
            lenient = self._trial(Follower(replace(holder, field=holder.field._replace(when_gone="anything")), timing))
            if not lenient.slipped or lenient.steps_right > trial.steps_right + 3:
                trial = lenient
        return self._allowed_to_stop_short(trial)

    def _allowed_to_stop_short(self, trial: _Trial) -> _Trial:
        endings = {
            number: course.slip
            for number, course in enumerate(trial.courses)
            if course.right_until >= self._lessons[number].truth.last_step - 1 > 0
        }
        short = {number for number, slip in endings.items() if slip and slip.unfinished}
        if len(short) < max(len(self._lessons) / 3, len(endings) * 2 / 3):
            return trial
        harmless = len(short & self._answered) >= 0.9 * len(short)
        return self._trial(replace(trial.follower, stops_short=True, harmless=harmless))

    def _trial(self, follower: Follower) -> _Trial:
        return _Trial(follower, [follow(follower, *lesson) for lesson in self._lessons])

    def _decoded(self, holder: Holder, timing: Timing) -> Holder:
        """Each value that the program holds is taken to mean what it most often goes with."""
        seen: Counter[tuple[int | None, int | None]] = Counter()
        for truth, trace in self._lessons:
            for at in checkpoints(timing, truth, trace):
                if at.step <= truth.last_step:
                    right = truth.values(at.moment, holder.field)
                    seen.update(zip(holder.stored(at.variables, right).values(), right.values(), strict=True))
        values = {value for value, _ in seen}
        marks = frozenset(value for value in values if seen[value, 1] > seen[value, 0])
        return replace(holder, marks=marks, blanks=frozenset(values - marks))

    def _is_credible(self, trial: _Trial) -> bool:
        courses, slipped = trial.courses, trial.slipped
        changes, followed = sum(course.changes for course in courses), sum(course.followed for course in courses)
        return (
            sum(course.starts_right for course in courses) >= _LEAST_RIGHT_STARTS * len(courses)
            and followed >= max(2, _LEAST_CHANGES_FOLLOWED * changes)
            # What often differs from the rules with no harm to the answer is something else than it seems.
            and (len(slipped) < 3 or len(slipped - self._answered) >= _LEAST_HARMFUL_SLIPS * len(slipped))
        )


def _plainness(trial: _Trial) -> tuple[int, ...]:
    holder = trial.follower.holder
    return trial.follower.timing != PLAIN, ":" in holder.variable, len(holder.id_paths), len(holder.template)
