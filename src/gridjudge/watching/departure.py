"""The first step at which a solution's variables differ from the rules' state."""

from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Generic

from gridjudge.core.errors import CannotCheck
from gridjudge.core.game import Case, State, Step
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.core.watch import Key, Values, Watch
from gridjudge.runs.host import Host
from gridjudge.runs.records import Ending, NoProbe, Run, Solution
from gridjudge.watching import texts
from gridjudge.watching.layout import learn_layout
from gridjudge.watching.observer import Moment, Observer, OutOfTime
from gridjudge.watching.tables import Table, as_code, mismatches

BUDGET_SECONDS = 15.0
_HOPELESS_AFTER = 5  # lessons in a row on which not even one step finishes


@dataclass(frozen=True)
class Departure:
    """`got` counts as the rules do, and `stored` is the number in the variable. `lines` is None if they are unknown.

    `differing` lists every subject that is wrong after this step, and `held` is the state as the program holds it.
    """

    step: Step
    subject: Mapping[str, Any]
    field: str
    described: Text
    expected: int | None
    got: int | None
    stored: int | None
    variable: str
    lines: list[int] | None
    differing: list[Mapping[str, Any]]
    held: State
    choice: Text | None


@dataclass(frozen=True)
class Sighting:
    """A departure, or else a sentence on why there is none. `state_is_right` if the whole state was seen to match."""

    departure: Departure | None = None
    note: Text | None = None
    state_is_right: bool = False


class Watcher(Generic[Case]):
    def __init__(self, problem: Problem[Case], observer: Observer[Case], lessons: list[list[Moment]]) -> None:
        self._problem, self._observer, self._watch = problem, observer, observer.watch
        self._layout = learn_layout(self._watch, lessons)

    async def sight(self, case: Case, plain: Run | None = None) -> Sighting:
        """`plain` is the real program's run on this case, which the watched one must repeat for it to count."""
        if not self._layout.tables:
            return Sighting(note=texts.NOT_FOUND)
        if plain and not await self._observer.behaves_as(case, plain):
            return Sighting(note=texts.BEHAVES_OTHERWISE)
        async with aclosing(self._observer.moments(case)) as moments:
            return await self._follow(case, plain, moments)

    async def _follow(self, case: Case, plain: Run | None, moments: AsyncIterator[Moment]) -> Sighting:
        names = list(dict.fromkeys(f"`{as_code((str(table.path[0]),))}`" for table in self._layout.tables))
        previous = None
        async for moment in moments:
            if previous and not moment.finished:
                if plain and plain.ending is Ending.FINISHED:
                    return Sighting(note=texts.CANNOT_PROBE)
                step = self._problem.view(self._problem.rules(case)).heading(moment.truth.step)
                return Sighting(
                    note=texts.RIGHT_UNTIL(names=names, step=step) if previous.truth.step else texts.NEVER_FINISHES
                )
            # The run of no steps is outside the contest limits, so by itself it shows nothing.
            if previous and self._wrong(moment):
                from_start = previous.truth.step == 0 and previous.finished and self._wrong(previous)
                return Sighting(await self._departure(case, previous, previous if from_start else moment))
            previous = moment
        if self._layout.complete:
            return Sighting(note=texts.STATE_IS_RIGHT(names=names), state_is_right=True)
        return Sighting(note=texts.PARTLY_FOUND(names=names))

    def _wrong(self, moment: Moment) -> list[tuple[Table, Key]]:
        wrong = []
        for table in self._layout.tables:
            truth = self._watch.values(moment.truth.state, table.field.name)
            if table.path[0] in moment.variables:
                wrong += [(table, key) for key in mismatches(table.field, table.read(moment.variables, truth), truth)]
        return wrong

    async def _departure(self, case: Case, previous: Moment, moment: Moment) -> Departure:
        watch, state = self._watch, moment.truth.state
        wrong = self._wrong(moment)
        table, key = wrong[0]
        field, truth = table.field.name, watch.values(state, table.field.name)
        held = {
            one.field.name: one.read(moment.variables, watch.values(state, one.field.name))
            for one in (*reversed(self._layout.tables), table)
        }
        got = held[field][key]
        return Departure(
            step=moment.truth,
            subject=watch.subject(field, key),
            field=field,
            described=watch.describe(field, key),
            expected=0 if truth[key] is None and table.field.when_gone == "spent" else truth[key],
            got=got,
            stored=None if got is None else got + table.offset,
            variable=as_code(table.focus(key, truth)),
            lines=await self._lines(case, moment.truth.step, table, key, truth),
            differing=[watch.subject(one.field.name, its_key) for one, its_key in wrong],
            held=watch.with_values(state, held),
            choice=watch.choice(previous.truth.state, moment.truth, held),
        )

    async def _lines(self, case: Case, step: int, table: Table, key: Key, truth: Values) -> list[int] | None:
        """The lines that changed the value in this step: those of this run that the run one step shorter lacks."""
        histories = []
        for steps in range(max(0, step - 1), step + 1):
            writes = await self._observer.writes(case, steps, table.focus(key, truth))
            if not writes:
                return None
            values = [(line, table.read(tree, truth)[key]) for line, tree in writes]
            histories.append(
                [now for before, now in zip([(0, None), *values], values, strict=False) if now[1] != before[1]]
            )
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(*histories, strict=False)))) if step else 0
        lines = [line for line, _ in histories[-1][shared:]]
        return None if lines and not lines[-1] else list(dict.fromkeys(filter(None, lines)))


@asynccontextmanager
async def watching(
    problem: Problem[Case], watch: Watch[Case], solution: Solution, host: Host
) -> AsyncIterator[Watcher[Case]]:
    """A watcher of a probed copy of the solution. The user's own file is never changed."""
    async with host.probed(solution) as runner:
        observer = Observer(problem, watch, runner, solution.limits, BUDGET_SECONDS)
        lessons: list[list[Moment]] = []
        for case in watch.lessons():
            lessons.append([moment async for moment in observer.moments(case)])
            if len(lessons) == _HOPELESS_AFTER and not any(lesson[1].finished for lesson in lessons):
                break
        yield Watcher(problem, observer, lessons)


async def look_inside(
    problem: Problem[Case], case: Case, plain: Run, solution: Solution, host: Host
) -> Sighting | None:
    """What the solution's variables show on this case, or None for a problem that declares no state."""
    watch = problem.watch()
    if watch is None:
        return None
    try:
        async with watching(problem, watch, solution, host) as watcher:
            return await watcher.sight(case, plain)
    except OutOfTime:
        return Sighting(note=texts.OUT_OF_TIME(seconds=BUDGET_SECONDS))
    except NoProbe as error:
        return Sighting(note=texts.NO_READER(languages=list(error.languages)))
    except CannotCheck:
        return Sighting(note=texts.CANNOT_PROBE)
