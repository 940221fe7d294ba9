"""The first step at which a solution's variables differ from the rules' state."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from gridjudge.core.errors import CannotCheck
from gridjudge.core.game import Case
from gridjudge.core.problem import Problem
from gridjudge.core.watch import Watchable
from gridjudge.runs.host import Host
from gridjudge.runs.records import NoProbe, Run, Solution
from gridjudge.watching import texts
from gridjudge.watching.recorder import OutOfTime, Recorder
from gridjudge.watching.sighting import Sighting
from gridjudge.watching.watcher import Watcher

BUDGET_SECONDS, _SECONDS_FOR_A_HANG = 15.0, 1.5


@asynccontextmanager
async def watching(
    problem: Problem[Case], watch: Watchable[Case], solution: Solution, host: Host
) -> AsyncIterator[Watcher[Case]]:
    """A watcher of a probed copy of the solution. The user's own file is never changed."""
    async with host.probed(solution) as runner:
        watcher = Watcher(problem, watch, Recorder(problem, runner, solution.limits, BUDGET_SECONDS))
        await watcher.learn()
        yield watcher


async def look_inside(
    problem: Problem[Case], case: Case, plain: Run, solution: Solution, host: Host
) -> Sighting | None:
    """What the solution's variables show on this case, or None for a problem that declares no state."""
    watch = problem.watch()
    if watch is None:
        return None
    try:
        async with watching(problem, watch, solution, host) as watcher:
            return replace(await watcher.sight(case, plain), is_found=bool(watcher.followers))
    except OutOfTime:
        return Sighting(note=texts.OUT_OF_TIME(seconds=BUDGET_SECONDS))
    except NoProbe as error:
        return Sighting(note=texts.NO_PROBE(languages=list(error.languages)))
    except CannotCheck:
        return Sighting(note=texts.CANNOT_PROBE)


async def look_at_a_hang(problem: Problem[Case], case: Case, plain: Run, solution: Solution, host: Host) -> Sighting:
    """The loop that never ends, and as much of the variables as a moment shows."""
    loop, sighting = None, Sighting()
    try:
        async with host.probed(solution) as runner:
            loop = await Recorder(problem, runner, solution.limits, BUDGET_SECONDS).endless_loop(case)
            with suppress(OutOfTime):
                if watch := problem.watch():
                    watcher = Watcher(problem, watch, Recorder(problem, runner, solution.limits, _SECONDS_FOR_A_HANG))
                    await watcher.learn()
                    sighting = await watcher.sight(case, plain) if watcher.followers else sighting
    except NoProbe as error:
        return Sighting(note=texts.NO_LOOP_PROBE(languages=list(error.languages)))
    except CannotCheck:
        return Sighting(note=texts.CANNOT_PROBE)
    return replace(sighting, endless_loop=loop)
