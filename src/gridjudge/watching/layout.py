"""Learning which of a program's variables hold the state, on small fixed inputs rather than on the failing one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridjudge.core.watch import Field, Form, Watchable
from gridjudge.watching.candidates import Candidates
from gridjudge.watching.following import PLAIN, Course, Follower, Lesson, Timing, checkpoints, follow
from gridjudge.watching.guessing import fitting, leaves
from gridjudge.watching.holders import Holder

# A faulty program gets some lessons wrong as well, so a holder need not be perfect.
_LEAST_RIGHT_STARTS = 0.6
_LEAST_CHANGES_FOLLOWED = 0.3
_LEAST_HARMFUL_SLIPS = 0.2
_GUESSING_LESSONS = 3


class _Trial(NamedTuple):
    follower: Follower
    courses: list[Course]

    @property
    def slipped(self) -> set[int]:
        return {number for number, course in enumerate(self.courses) if course.slip}

    @property
    def steps_right(self) -> int:
        return sum(course.right_until + 1 for course in self.courses)


def learn_layout(watch: Watchable[Any], lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> list[Follower]:
    """The followers of as much of the state as can be found."""
    learner = _Learner([lesson for lesson in lessons if lesson.trace.ticks], mind_the_time)
    return [follower for aspect in (*watch.aspects, *watch.extras) for follower in learner.aspect(aspect)]


class _Learner:
    def __init__(self, lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> None:
        self._lessons, self._mind_the_time = lessons, mind_the_time
        self._answered = {number for number, lesson in enumerate(lessons) if lesson.trace.is_right}
        self._candidates = Candidates(lessons)
        phases = dict.fromkeys(phase for lesson in lessons for phase in lesson.truth.later_phases())
        self._other_timings = [Timing(shift, phase) for shift in (0, 1, -1) for phase in (None, *phases)][1:]

    def aspect(self, forms: Sequence[Form]) -> list[Follower]:
        trials = [self._form(form, self._likely) for form in forms]
        if not any(map(all, trials)):
            trials = [self._form(form, self._far_fetched) for form in forms]
        whole = [form for form in trials if all(form)]
        found = [[trial for field in form for trial in field] for form in whole or filter(any, trials)]
        # A form that slips with no harm to the answer, where another stays right, is a scratch copy or a look-alike.
        harmless = [self._answered & set().union(*(trial.slipped for trial in form)) for form in found]
        fewest = min(map(len, harmless), default=0)
        kept = [form for form, slips in zip(found, harmless, strict=True) if len(slips) == fewest]
        return [trial.follower for form in kept for trial in form]

    def _likely(self, field: Field) -> list[Holder]:
        return self._candidates.of(field, [PLAIN], _GUESSING_LESSONS)

    def _far_fetched(self, field: Field) -> list[Holder]:
        plain = self._candidates.of(field, [PLAIN], len(self._lessons))
        return list(dict.fromkeys([*plain, *self._candidates.of(field, self._other_timings, 1)]))

    def _form(self, form: Form, candidates: Callable[[Field], list[Holder]]) -> list[list[_Trial]]:
        """The best trials for each field. A row and its column are never kept at different moments."""
        plain = [[self._fairest(holder, PLAIN) for holder in candidates(field)] for field in form]
        best = [self._best([*trials, *self._timed_otherwise(trials)]) for trials in plain]
        if len({trials[0].follower.timing for trials in best if trials}) > 1:
            return list(map(self._best, plain))
        return best

    def _best(self, trials: Sequence[_Trial]) -> list[_Trial]:
        """The followers that stay with this field longest, the plainest first."""
        trials = list(filter(self._is_credible, trials))
        most = max((trial.steps_right for trial in trials), default=0)
        best = sorted((trial for trial in trials if trial.steps_right == most), key=_plainness)
        return [trial for trial in best if trial.follower.timing == best[0].follower.timing]

    def _timed_otherwise(self, plain: Sequence[_Trial]) -> Iterator[_Trial]:
        """Work that is left out looks put off for one step. Only work that is put off still does so in the next."""
        if any(len(trial.slipped) <= len(self._lessons) / 2 and self._is_credible(trial) for trial in plain):
            return
        for usual in plain:
            for timing in self._other_timings:
                trial = self._fairest(usual.follower.holder, timing)
                pairs = zip(trial.courses, usual.courses, strict=True)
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
        self._mind_the_time()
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
        followed = [value for course in courses for value in course.followed]
        return (
            sum(course.starts_right for course in courses) >= _LEAST_RIGHT_STARTS * len(courses)
            and len(followed) >= max(2, _LEAST_CHANGES_FOLLOWED * sum(course.changes for course in courses))
            and (trial.follower.holder.field.flag or len(set(followed)) > 1)  # a constant is now and then right
            # What often differs from the rules with no harm to the answer is something else than it seems.
            and (len(slipped) < 3 or len(slipped - self._answered) >= _LEAST_HARMFUL_SLIPS * len(slipped))
            and not self._is_one_half(trial)
        )

    def _is_one_half(self, trial: _Trial) -> bool:
        """Whether the marks that this board lacks are kept on another."""
        holder = trial.follower.holder
        if not holder.field.flag or len(trial.slipped) <= len(self._lessons) / 2:
            return False
        others: Counter[Holder] = Counter()
        for (truth, _), course in zip(self._lessons, trial.courses, strict=True):
            if slip := course.slip:
                right = truth.values(slip.at.moment, holder.field)
                lacking = {key: value if key in slip.keys else 0 for key, value in right.items()}
                others.update(fitting(holder.field, slip.at.variables, list(leaves(slip.at.variables)), lacking))
        boards = (one for one in others if not one.id_paths and one.template != holder.template)
        return any(others[one] >= len(trial.slipped) * 2 / 3 for one in boards)


def _plainness(trial: _Trial) -> tuple[int, ...]:
    return trial.follower.timing != PLAIN, *trial.follower.holder.intricacy
