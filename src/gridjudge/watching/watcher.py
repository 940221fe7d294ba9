"""Learning one program's layout, and then finding where it parts from the rules on a case."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Generic

from gridjudge.core.game import Case, Step
from gridjudge.core.problem import Problem
from gridjudge.core.watch import Key, Values, Watchable
from gridjudge.runs.records import Ending, Run
from gridjudge.watching import texts
from gridjudge.watching.clock import likely_clocks
from gridjudge.watching.following import PLAIN, Course, Follower, Lapse, Lesson, follow
from gridjudge.watching.habits import Habits, catches_up
from gridjudge.watching.holders import Holder, Slot, as_code
from gridjudge.watching.layout import learn_layout
from gridjudge.watching.passage import Passage
from gridjudge.watching.phases import Blame, blame
from gridjudge.watching.recorder import FOR_THE_FAILURE, Recorder, Request
from gridjudge.watching.sighting import Departure, Sighting
from gridjudge.watching.traces import Trace
from gridjudge.watching.truth import Truth

_COUNTED_LESSONS = 6
_CLOSE_LESSONS, _CLOSE_STEPS = 6, 3
_ONE_LOOP_DEEP, _ANY_DEPTH = 1, 1000


class Watcher(Generic[Case]):
    """Call `learn` once, and then `sight` for any case."""

    def __init__(self, problem: Problem[Case], watch: Watchable[Case], recorder: Recorder[Case]) -> None:
        self._problem, self._watch, self._recorder = problem, watch, recorder
        self._cases = watch.lessons()
        self._truths = [Truth(watch, problem.rules(case)) for case in self._cases]
        self._request = Request(max(map(Truth.reach, self._truths)), max(truth.last_step for truth in self._truths))
        self._close_lessons: list[Lesson] = []
        self.followers: list[Follower] = []

    async def learn(self) -> None:
        counts = await self._recorder.count_loops(self._cases[:_COUNTED_LESSONS])
        for clock in likely_clocks(
            [(truth.last_step, loops) for truth, loops in zip(self._truths, counts, strict=False)]
        ):
            request = self._request._replace(clock=clock)
            traces = await self._recorder.traces(self._cases, request)
            lessons = list(map(Lesson, self._truths, traces))
            self.followers = learn_layout(self._watch, lessons, self._recorder.mind_the_time)
            if self.followers:
                followed = dict.fromkeys(follower.holder.variable for follower in self.followers)
                self._request = request._replace(followed=followed)
                return

    async def sight(self, case: Case, plain: Run | None = None) -> Sighting:
        """`plain` is the real program's run on this case, which the probed one must repeat for it to count."""
        if not self.followers:
            return Sighting(note=texts.NOT_FOUND)
        truth = Truth(self._watch, self._problem.rules(case))
        [run] = await self._recorder.run([case], self._request_for(truth))
        if plain and not _behaves_alike(run, plain):
            return Sighting(note=texts.BEHAVES_OTHERWISE)
        trace = self._recorder.trace_of(case, run)
        courses = _likelier_readings({follower: follow(follower, truth, trace) for follower in self.followers})
        lapses = {follower: course.lapse for follower, course in courses.items() if course.lapse}
        if not lapses:
            return self._without_a_lapse(case, courses, run, truth)
        step = min(lapse.at.step for lapse in lapses.values())
        first = {follower: lapse for follower, lapse in lapses.items() if lapse.at.step == step}
        if await self._is_put_off(first):
            return Sighting(note=texts.ORDERED_OTHERWISE)
        departure = await self._departure(case, Lesson(truth, trace), first)
        if self._hold_everything(self.followers):
            return Sighting(departure, all_right_until=step - 1)
        return Sighting(departure, texts.MAY_BE_EARLIER(names=_names(self.followers)) if step > 1 else None)

    def _hold_everything(self, followers: Iterable[Follower]) -> bool:
        fields = {follower.holder.field.name for follower in followers}
        return all(any(fields >= {field.name for field in form} for form in forms) for forms in self._watch.aspects)

    async def _is_put_off(self, lapsed: Iterable[Follower]) -> bool:
        lessons = await self._lessons_seen_closely()
        variables = {follower.holder.variable for follower in lapsed if follower.timing == PLAIN}
        groups = ([one for one in self.followers if one.holder.variable == name] for name in variables)
        return any(catches_up(group, lessons, _CLOSE_STEPS) for group in groups)

    def _without_a_lapse(self, case: Case, courses: Mapping[Follower, Course], run: Run, truth: Truth) -> Sighting:
        names, right_until = _names(courses), min(course.right_until for course in courses.values())
        step = self._problem.view(self._problem.rules(case)).heading(max(1, right_until))
        if not truth.is_whole and right_until == truth.last_step:
            return Sighting(note=texts.TOO_LONG(names=names, step=step))
        if run.ending is not Ending.FINISHED:
            return Sighting(note=texts.RIGHT_UNTIL(names=names, step=step) if right_until > 0 else texts.NEVER_FINISHES)
        if right_until < truth.last_step:
            return Sighting(note=texts.CANNOT_PROBE)
        sure = [follower for follower, course in courses.items() if course.sure]
        until = right_until if sure and self._hold_everything(sure) else None
        if until is not None and self._watch.settles_the_answer:
            return Sighting(note=texts.STATE_IS_RIGHT(names=_names(sure)), state_is_right=True, all_right_until=until)
        return Sighting(note=texts.PARTLY_FOUND(names=names), all_right_until=until)

    async def _departure(self, case: Case, seen: Lesson, lapses: dict[Follower, Lapse]) -> Departure:
        watch, truth = self._watch, seen.truth
        wrong = [(follower, key) for follower, lapse in lapses.items() for key in lapse.keys]
        blamed = await self._blame(case, truth, next(iter(lapses.values())).at.step)
        follower, key = next((one for one in wrong if blamed and one[1] in blamed.keys), wrong[0])
        holder, field, at = follower.holder, follower.holder.field, lapses[follower].at
        right, state = truth.values(at.moment, field), truth.moments[at.moment].state
        held = {
            one.holder.field.name: one.holder.read(at.variables, truth.values(at.moment, one.holder.field))
            for one in (*reversed(self.followers), follower)
        }
        step = self._step(case, at.step)._replace(state=watch.shown(state))
        before = watch.shown(truth.moments[truth.end_of(max(0, at.step - 1))].state)
        return Departure(
            step=step,
            phase=blamed.phase if blamed else None,
            subject=watch.subject(field.name, key),
            field=field.name,
            flag=field.flag,
            described=watch.describe(field.name, key),
            expected=0 if right[key] is None and field.when_gone == "spent" else right[key],
            got=held[field.name][key],
            counted_from=watch.counted_from(field.name),
            is_lettered=field.lettered,
            is_counted=field.headcount and bool(holder.gathered or holder.template[-1] is Slot.EACH),
            stored=None if field.flag and holder.id_paths else holder.stored(at.variables, right)[key],
            variable=as_code(holder.path_to(key, right)),
            lines=await self._lines(case, truth, follower, at.round, key, right),
            differing=[watch.subject(one.holder.field.name, its_key) for one, its_key in wrong],
            held=watch.with_values(state, held),
            choice=watch.choice(before, step, held) if follower.timing == PLAIN else None,
        )

    def _step(self, case: Case, number: int) -> Step:
        """A step past the game's end has no events."""
        return next(self._problem.rules(case).steps(number, number), Step(number, [], {}))

    async def _blame(self, case: Case, truth: Truth, step: int) -> Blame | None:
        followers = self.followers
        if (
            not 0 < step <= truth.last_step
            or not truth.moments[-1].phase
            or any(one.timing != PLAIN for one in followers)
        ):
            return None
        habits = Habits(followers, await self._lessons_seen_closely(), _CLOSE_STEPS)
        if not habits.passed:
            return None
        trace = await self._round(case, truth, step, _ONE_LOOP_DEEP)
        return blame(Passage(followers, Lesson(truth, trace), step), habits) if step < len(trace.ticks) else None

    async def _lines(
        self, case: Case, truth: Truth, follower: Follower, number: int, key: Key, subjects: Values
    ) -> list[int] | None:
        """The lines that changed the value in this round."""
        trace = await self._round(case, truth, number, _ANY_DEPTH)
        if number >= len(trace.ticks):
            return [] if trace.is_whole else None
        subjects = {one: subjects[one] for one in (key, max(subjects))}  # the last one gives a flat array's width
        values = [(line, follower.holder.read(variables, subjects)[key]) for line, variables in trace.round(number)]
        lines = [line for (_, old), (line, new) in pairwise(values) if new != old]
        return None if lines and not lines[-1] else list(dict.fromkeys(filter(None, lines)))

    async def _round(self, case: Case, truth: Truth, number: int, nesting: int) -> Trace:
        request = self._request_for(truth)._replace(closely=range(number, number + 1), nesting=nesting)
        [trace] = await self._recorder.traces([case], request)
        return trace

    async def _lessons_seen_closely(self) -> list[Lesson]:
        if not self._close_lessons:
            request = self._request._replace(closely=range(1, _CLOSE_STEPS + 1), nesting=_ONE_LOOP_DEEP)
            traces = await self._recorder.traces(self._cases[:_CLOSE_LESSONS], request)
            self._close_lessons = list(map(Lesson, self._truths, traces))
        return self._close_lessons

    def _request_for(self, truth: Truth) -> Request:
        return self._request._replace(reach=truth.reach(), steps=truth.last_step, patience=FOR_THE_FAILURE)


def _likelier_readings(courses: Mapping[Follower, Course]) -> dict[Follower, Course]:
    """A list of pieces may be read by its indices, or as a headcount. It is only wrong once both readings are."""

    def right_until(variable: str, as_headcount: bool) -> int:
        fields = ((one.holder.field, course) for one, course in courses.items() if one.holder.variable == variable)
        read_so = (course for field, course in fields if (field.headcount if as_headcount else field.numbering))
        return min((course.right_until for course in read_so), default=-1)

    def is_outlasted(holder: Holder) -> bool:
        counted, indexed = right_until(holder.variable, True), right_until(holder.variable, False)
        return counted < indexed if holder.field.headcount else holder.field.numbering and indexed < counted

    return {follower: course for follower, course in courses.items() if not is_outlasted(follower.holder)}


def _names(followers: Iterable[Follower]) -> list[str]:
    """Down to the field, since the rest of a variable may well be wrong."""
    return list(dict.fromkeys(f"`{follower.holder.pattern}`" for follower in followers))


def _behaves_alike(probed: Run, plain: Run) -> bool:
    """With undefined behaviour, a probed copy may not."""
    if plain.ending is not Ending.FINISHED:
        return probed.ending is not Ending.FINISHED
    return (probed.ending, probed.output, probed.written) == (plain.ending, plain.output, plain.written)
