"""Running one program on many inputs, on all the cores."""

import threading
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from gridjudge.running.processes import Stopped
from gridjudge.running.program import Program
from gridjudge.running.workers import Worker, can_stay_warm, worker_for
from gridjudge.running.workshop import FLOOR, Workshop
from gridjudge.runs.host import NO_FILES
from gridjudge.runs.records import Limits, Run


class ProcessRunner:
    """The Runner of a laptop. Its coroutines block, and a plain run is a new process."""

    def __init__(self, workshop: Workshop, program: Program, jobs: int = 1, *, warm: bool = True) -> None:
        self.notes, self._program = program.notes, program
        self._warm = warm and can_stay_warm(program)
        self._workshop, self._jobs = workshop, jobs
        self._pool = ThreadPoolExecutor(jobs)
        self._idle: dict[bool, list[Worker]] = {False: [], True: []}
        self._lock = threading.Lock()
        self._batches: list[threading.Event] = []

    def __enter__(self) -> "ProcessRunner":
        return self

    def __exit__(self, *exception: object) -> None:
        for abandoned in self._batches:
            abandoned.set()
        self._pool.shutdown(cancel_futures=True)
        for worker in (*self._idle[False], *self._idle[True]):
            worker.close()

    async def run(self, given: str, limits: Limits, extra: Mapping[str, str] = NO_FILES) -> Run:
        with FLOOR.shared():
            return self._run(self._warm, given, limits, extra)

    async def run_plainly(self, given: str, limits: Limits, *, alone: bool = False) -> Run:
        with FLOOR.alone() if alone else FLOOR.shared():
            return self._run(False, given, limits)

    def go_plain(self) -> None:
        self._warm = False

    async def run_each(
        self, inputs: Iterable[str], limits: Limits, extra: Mapping[str, str] = NO_FILES
    ) -> AsyncGenerator[Run, None]:
        abandoned = threading.Event()
        self._batches.append(abandoned)

        def run_one(given: str) -> Run:
            with FLOOR.shared():
                return self._run(self._warm, given, limits, extra, abandoned)

        submitted = (self._pool.submit(run_one, given) for given in inputs)
        ahead: deque[Future[Run]] = deque()
        try:
            ahead.extend(islice(submitted, 4 * self._jobs - 3))
            while ahead:
                yield ahead.popleft().result()
                ahead.extend(islice(submitted, 1))
        finally:
            abandoned.set()
            self._batches.remove(abandoned)

    def _run(
        self,
        warm: bool,
        given: str,
        limits: Limits,
        extra: Mapping[str, str] = NO_FILES,
        abandoned: threading.Event | None = None,
    ) -> Run:
        def must_stop() -> bool:
            return self._workshop.is_stopped() or (abandoned is not None and abandoned.is_set())

        if must_stop():
            raise Stopped
        with self._lock:
            idle = self._idle[warm]
            worker = idle.pop() if idle else worker_for(self._workshop.folder, self._program, warm)
        try:
            run = worker.run(given, limits, extra, must_stop)
        finally:
            idle.append(worker)
        return self._program.interpret(run)
