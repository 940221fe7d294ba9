"""The first step at which a solution's variables differ from the rules' state."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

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

BUDGET_SECONDS = 15.0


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
            return await watcher.sight(case, plain)
    except OutOfTime:
        return Sighting(note=texts.OUT_OF_TIME(seconds=BUDGET_SECONDS))
    except NoProbe as error:
        return Sighting(note=texts.NO_PROBE(languages=list(error.languages)))
    except CannotCheck:
        return Sighting(note=texts.CANNOT_PROBE)
