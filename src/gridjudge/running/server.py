r"""A warm process that runs one case after another, held to the limits.

    server:  ready\n
    we:      LENGTH MOST\n  and LENGTH bytes of input. MOST is the output limit, in bytes.
    server:  ended STATUS LENGTH[ spent]\n  and LENGTH bytes of output. A spent server cannot be used again.

Both lengths are 0 unless the program is sealed. A server may also end instead of replying, with the case's status.
"""

import contextlib
import re
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import psutil

from gridjudge.running.processes import POLL_SECONDS, Meter, family_of, kill, kill_strays, start, supervise
from gridjudge.running.scratch import Scratch
from gridjudge.runs.records import Ending, Limits

_START_SECONDS = 30
_EXIT_SECONDS = 2
_LONGEST_LINE = 64
_ENDED = re.compile(rb"ended (-?\d+) (\d+)( spent)?\n")


class Reply(NamedTuple):
    status: int
    output: bytes
    broken: Ending | None
    meter: Meter


@dataclass
class _Wait:
    """The limits on one wait for the server, and what came of them."""

    broken_limit: Callable[[Meter, float], Ending | None]
    must_stop: Callable[[], bool]
    meter: Meter
    broken: Ending | None = None
    error: BaseException | None = None
    over: threading.Event = field(default_factory=threading.Event)


class Server:
    """We wait on its pipe while a thread keeps the limits, so a case that ends at once costs a write and a read."""

    def __init__(self, command: Sequence[str], scratch: Scratch) -> None:
        self._older = set(psutil.pids())
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process = start(command, bufsize=-1, cwd=scratch.work, env=scratch.environment, **streams)
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies, self._scratch = self._process.stdin, self._process.stdout, scratch
        self.is_ready = False
        self._wait: _Wait | None = None
        self._guarding, self._stopped = threading.Lock(), threading.Event()
        threading.Thread(target=self._keep_limits, daemon=True).start()

    def comes_up(self, must_stop: Callable[[], bool]) -> bool:
        def too_slow(meter: Meter, elapsed: float) -> Ending | None:
            return Ending.OUT_OF_TIME if elapsed > _START_SECONDS else None

        with self._guarded(too_slow, must_stop):
            self.is_ready = self._replies.readline(_LONGEST_LINE) == b"ready\n"
        if not self.is_ready:
            self.stop()
        return self.is_ready

    def ask(self, given: bytes, limits: Limits, must_stop: Callable[[], bool]) -> Reply:
        with self._guarded(partial(self._scratch.broken_limit, limits), must_stop) as wait:
            with contextlib.suppress(OSError):  # a server that has ended gives no reply either
                self._requests.write(b"%d %d\n%b" % (len(given), limits.output_bytes, given))
                self._requests.flush()
            ended = _ENDED.fullmatch(self._replies.readline(_LONGEST_LINE))
            output = self._replies.read(int(ended[2])) if ended else b""
        if not ended:
            return Reply(self.stop(_EXIT_SECONDS), output, wait.broken, wait.meter)
        if ended[3] or wait.broken or len(output) > limits.output_bytes:
            self.stop()
        return Reply(int(ended[1]), output, wait.broken, wait.meter)

    def stop(self, patience: float = 0) -> int:
        """Its exit status. `patience` is for a server that is ending by itself, with the status of the case."""
        self.is_ready = False
        self._stopped.set()
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            if self._process.returncode is None:
                kill(family_of(self._process.pid))
            # This also waits for them, and Windows cannot remove a folder that a process still works in.
            kill_strays(self._scratch.root, self._older)
            for pipe in (self._requests, self._replies):
                with contextlib.suppress(OSError):
                    pipe.close()
        return self._process.wait()

    @contextlib.contextmanager
    def _guarded(
        self, broken_limit: Callable[[Meter, float], Ending | None], must_stop: Callable[[], bool]
    ) -> Iterator[_Wait]:
        wait = self._wait = _Wait(broken_limit, must_stop, Meter(self._process.pid))
        try:
            try:
                yield wait
            finally:
                wait.over.set()
                with self._guarding:
                    self._wait = None
            if wait.error:
                raise wait.error
        except BaseException:
            self.stop()
            raise

    def _keep_limits(self) -> None:
        while not self._stopped.wait(POLL_SECONDS / 2):
            with self._guarding:
                if not (wait := self._wait):
                    continue
                try:
                    wait.broken, wait.meter = supervise(
                        self._process.pid, wait.over.wait, wait.broken_limit, wait.must_stop
                    )
                except BaseException as error:
                    wait.error = error
                if wait.broken or wait.error:
                    kill_strays(self._scratch.root, self._older)  # one of them could hold the pipe open
                    return
