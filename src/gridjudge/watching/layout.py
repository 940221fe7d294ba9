"""Learning which of a program's variables hold the state, on small fixed inputs rather than on the failing one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import inf
from typing import Any

from gridjudge.core.watch import Field, Form, Watchable
from gridjudge.watching.candidates import Candidates
from gridjudge.watching.following import PLAIN, Follower, Lesson, Timing
from gridjudge.watching.guessing import fitting, leaves
from gridjudge.watching.holders import Holder
from gridjudge.watching.totals import printed_holders
from gridjudge.watching.trials import Trial, Trials

# A faulty program gets some lessons wrong as well, so a holder need not be perfect.
_LEAST_RIGHT_STARTS = 0.6
_BARELY_FOLLOWED, _WELL_FOLLOWED, _CLOSELY_FOLLOWED = 0.3, 0.6, 0.85
_LEAST_HARMFUL = 0.2
_STEPS_TO_DO_HARM = 2
_GUESSING_LESSONS = 3
_LARGEST_DIRECTION = 4


def learn_layout(watch: Watchable[Any], lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> list[Follower]:
    """The followers of as much of the state as can be found."""
    if not (seen := [lesson for lesson in lessons if lesson.trace.ticks]):
        return []
    return [trial.follower for trial in _Learner(seen, mind_the_time).learn([*watch.aspects, *watch.extras])]


class _Learner:
    def __init__(self, lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> None:
        self._lessons = lessons
        self._unharmed = {number for number, lesson in enumerate(lessons) if lesson.trace.is_right}
        self._candidates, self._trials = Candidates(lessons, mind_the_time), Trials(lessons, mind_the_time)
        self._printed = cache(partial(printed_holders, lessons=lessons))
        phases = dict.fromkeys(phase for lesson in lessons for phase in lesson.truth.later_phases())
        self._other_timings = tuple(Timing(shift, phase) for shift in (0, 1, -1) for phase in (None, *phases))[1:]

    def learn(self, aspects: Sequence[Sequence[Form]]) -> list[Trial]:
        """Harm shows in the answer, and once some of the state is found, in that too."""
        self._unharmed -= {number for forms in aspects for trial in self._aspect(forms) for number in trial.lapsed}
        found = [trial for forms in aspects for trial in self._aspect(forms)]
        return [trial for trial in found if not _borrows_places(trial, found)]

    def _aspect(self, forms: Sequence[Form]) -> list[Trial]:
        trials = [self._form(form, self._likely) for form in forms]
        if not any(map(all, trials)):
            trials = [self._form(form, self._far_fetched) for form in forms]
        whole = [form for form in trials if all(form)]
        found = [[trial for field in form for trial in field] for form in whole or filter(any, trials)]
        if whole and not all(any(trial.often_lapses for trial in form) for form in found):
            found = [form for form in found if not any(map(_is_a_poor_match, form))]
        # A form that lapses with no harm, where another stays right, is a scratch copy or a look-alike.
        doubts = [self._doubt(form, [other for other in found if other is not form]) for form in found]
        return [trial for form, doubt in zip(found, doubts, strict=True) if doubt == min(doubts) for trial in form]

    def _doubt(self, form: Sequence[Trial], rivals: Sequence[Sequence[Trial]]) -> int:
        """In how many lessons the form lapses with no harm, unless it does harm in far more.

        Harm where a rival lapses no later may be the rival's doing.
        """
        harmless = set().union(*map(self._harmless_lapses, form))
        theirs = _first_lapses([trial for rival in rivals for trial in rival])
        harmful = {number for number, step in _first_lapses(form).items() if step < theirs.get(number, inf)}
        harmful -= self._unharmed
        return len(harmless) if 2 * len(harmless) >= len(harmful) else 0

    def _likely(self, field: Field) -> list[Holder]:
        return list(dict.fromkeys([*self._candidates.of(field, (PLAIN,), _GUESSING_LESSONS), *self._printed(field)]))

    def _far_fetched(self, field: Field) -> list[Holder]:
        guess, is_on_a_board = self._candidates.of, any(len(key) > 1 for key in self._lessons[0].truth.values(0, field))
        flipped = guess(field, (PLAIN,), _GUESSING_LESSONS, flipped=True) if is_on_a_board else []
        plain, retimed = guess(field, (PLAIN,), len(self._lessons)), guess(field, self._other_timings, 1)
        return list(dict.fromkeys([*plain, *retimed, *flipped]))

    def _form(self, form: Form, candidates: Callable[[Field], list[Holder]]) -> list[list[Trial]]:
        """The best trials for each field. A row and its column are never kept at different moments."""
        plain = [[self._trials.of(holder, PLAIN) for holder in candidates(field)] for field in form]
        best = [self._best([*trials, *self._timed_otherwise(trials)]) for trials in plain]
        if len({trials[0].follower.timing for trials in best if trials}) > 1:
            return list(map(self._best, plain))
        return best

    def _best(self, trials: Sequence[Trial]) -> list[Trial]:
        """The followers that stay with this field longest, the plainest first."""
        trials = list(filter(self._is_credible, trials))
        most = max((trial.steps_right for trial in trials), default=0)
        best = sorted((trial for trial in trials if trial.steps_right == most), key=_plainness)
        timed_alike = (trial for trial in best if trial.follower.timing == best[0].follower.timing)
        return [trial for trial in timed_alike if not self._is_one_half(trial)]

    def _timed_otherwise(self, plain: Sequence[Trial]) -> Iterator[Trial]:
        """Work that is left out looks put off for one step. Only work that is put off still does so in the next."""
        if any(not trial.often_lapses and self._is_credible(trial) for trial in plain):
            return
        for usual in plain:
            for timing in self._other_timings:
                trial = self._trials.of(usual.follower.holder, timing)
                pairs = zip(trial.courses, usual.courses, strict=True)
                if sum(new.right_until >= max(0, old.right_until) + 2 for new, old in pairs) >= len(self._lessons) / 3:
                    yield trial

    def _is_credible(self, trial: Trial) -> bool:
        """What often differs from the rules with no harm is something else than it seems, unless it is very like."""
        harmful = len(trial.lapsed.keys() - self._unharmed)
        lapses = harmful + len(self._harmless_lapses(trial))
        if trial.follower.holder.field.varies:
            return self._is_no_chance_match(trial) and not trial.often_lapses and harmful == lapses
        does_harm = lapses < 3 or harmful >= _LEAST_HARMFUL * lapses
        return self._is_no_chance_match(trial) and (does_harm or self._is_very_like(trial))

    def _is_very_like(self, trial: Trial) -> bool:
        """It lapses seldom, or only in the middle of a game, as with a fault that needs some steps to show."""
        steps = trial.lapsed
        midway = [step for number, step in steps.items() if step < self._lessons[number].truth.last_step]
        starts_well = bool(midway) and min(steps.values()) > 1 and not trial.follower.holder.field.flag
        return trial.share_followed >= _CLOSELY_FOLLOWED and (starts_well or not trial.often_lapses)

    def _is_no_chance_match(self, trial: Trial) -> bool:
        """A field that starts blank is matched at the start by anything, so more is asked of what follows."""
        courses, field = trial.courses, trial.follower.holder.field
        right_starts = sum(course.starts_right for course in courses)
        if right_starts < _LEAST_RIGHT_STARTS * len(courses):
            return False
        if trial.follower.holder in self._printed(field):
            return True
        if sum(course.followed for course in courses) < 2:
            return False
        if () in self._lessons[0].truth.values(0, field) and not field.numbering and not self._holds_sums(trial):
            return False
        if any(any(lesson.truth.values(0, field).values()) for lesson in self._lessons):
            return trial.share_followed >= _BARELY_FOLLOWED
        ever_right = sum(
            any(lesson.truth.values(lesson.truth.end_of(max(0, course.right_until)), field).values())
            or not course.lapse
            for lesson, course in zip(self._lessons, courses, strict=True)
        )
        if not (field.numbering or field.flag) and ever_right >= len(courses) * 3 / 4:
            return trial.share_followed >= _BARELY_FOLLOWED  # unlike places, amounts are seldom copied about
        return trial.share_followed >= _WELL_FOLLOWED and ever_right >= len(courses) / 4

    def _holds_sums(self, trial: Trial) -> bool:
        """A lone number that is only right while it is small may as well be a direction or a counter."""
        field = trial.follower.holder.field
        right = {
            truth.values(truth.end_of(step), field)[()] or 0
            for (truth, _), course in zip(self._lessons, trial.courses, strict=True)
            for step in range(course.right_until + 1)
        }
        return sum(value > _LARGEST_DIRECTION for value in right) >= (2 if trial.often_lapses else 1)

    def _harmless_lapses(self, trial: Trial) -> set[int]:
        """Where its lapses do harm in some lessons, those that come too late for that say nothing."""
        steps_left = {number: self._lessons[number].truth.last_step - step for number, step in trial.lapsed.items()}
        harms = sum(left > 0 for number, left in steps_left.items() if number not in self._unharmed) > 1
        early = {number for number, left in steps_left.items() if left >= _STEPS_TO_DO_HARM}
        return self._unharmed.intersection(early if harms else steps_left)

    def _is_one_half(self, trial: Trial) -> bool:
        """Whether the marks that this board lacks are kept on another."""
        holder = trial.follower.holder
        if not holder.field.flag or not trial.often_lapses:
            return False
        others: Counter[Holder] = Counter()
        for (truth, _), course in zip(self._lessons, trial.courses, strict=True):
            if lapse := course.lapse:
                right = truth.values(lapse.at.moment, holder.field)
                lacking = {key: value if key in lapse.keys else 0 for key, value in right.items()}
                others.update(fitting(holder.field, lapse.at.variables, list(leaves(lapse.at.variables)), lacking))
        boards = (one for one in others if not one.id_paths and one.template != holder.template)
        return any(others[one] >= len(trial.lapsed) * 2 / 3 for one in boards)


def _first_lapses(trials: Sequence[Trial]) -> dict[int, int]:
    """The earliest step with a lapse, by lesson."""
    return dict(sorted((lapse for trial in trials for lapse in trial.lapsed.items()), reverse=True))


def _is_a_poor_match(trial: Trial) -> bool:
    return trial.often_lapses and trial.share_followed < _WELL_FOLLOWED


def _borrows_places(trial: Trial, found: Sequence[Trial]) -> bool:
    """Pieces leave marks where they stand, so for a while a list of their places passes for a list of the marks."""
    holder = trial.follower.holder
    places = {other.follower.holder.variable for other in found if other.follower.holder.field.numbering}
    return holder.field.flag and bool(holder.id_paths) and trial.often_lapses and holder.variable in places


def _plainness(trial: Trial) -> tuple[int, ...]:
    return trial.follower.timing != PLAIN, *trial.follower.holder.intricacy
