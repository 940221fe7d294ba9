"""Two ways to run a program on one input: a new process, which works everywhere, and a warm server."""

import contextlib
import os
import select
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from gridjudge.core.errors import CannotCheck
from gridjudge.running import texts
from gridjudge.running.processes import Tail, family_of, kill, kill_strays, supervise
from gridjudge.running.records import Limits, Program, Run
from gridjudge.running.scratch import Scratch

CAN_STAY_WARM = os.name == "posix"
_SERVER_START_SECONDS = 30
_REPLY_BYTES = 24  # replies are padded to this, so that one read takes exactly one


def start(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    try:
        return subprocess.Popen(command, bufsize=0, **options)
    except OSError as error:
        raise CannotCheck(texts.CANNOT_START(command=command[0], cause=error.strerror)) from None


def has_exited(process: "subprocess.Popen[bytes]", errors: Tail, seconds: float) -> bool:
    # The pipe closes the moment the process ends, which is sooner than `wait` would next look.
    errors.join(seconds)
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(0 if errors.is_alive() else seconds)
    return process.returncode is not None


class Worker:
    """Runs one case at a time, each in a new process."""

    def __init__(self, parent: Path, program: Program) -> None:
        self._program = program
        self._scratch = Scratch(parent, program)
        self._older = set(psutil.pids())

    def run(self, given: str, limits: Limits, extra: Mapping[str, str], must_stop: Callable[[], bool]) -> Run:
        self._scratch.lay_out(given, extra)
        try:
            return self._run(limits, must_stop)
        finally:
            self._scratch.clear()

    def close(self) -> None:
        self._sweep()

    def _run(self, limits: Limits, must_stop: Callable[[], bool]) -> Run:
        scratch, program = self._scratch, self._program
        with (
            open(scratch.stdin, "rb") as stdin,
            open(os.devnull if program.returns else scratch.stdout, "wb") as stdout,
        ):
            streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.PIPE}
            process = start(program.command, cwd=scratch.work, env=scratch.environment, **streams)
        assert process.stderr
        try:
            errors = Tail(process.stderr)
            ended = partial(has_exited, process, errors)
            broken, meter = supervise(process.pid, ended, partial(scratch.broken_limit, limits), must_stop)
        finally:
            process.kill()
            process.wait()
            self._sweep()
        return scratch.result(process.returncode, broken, meter, limits, errors.text())

    def _sweep(self) -> None:
        self._older = kill_strays(self._scratch.root, self._older)


class WarmWorker(Worker):
    """Keeps a server, which answers each line with 'started PID' and then 'ended STATUS'."""

    _server: "subprocess.Popen[bytes] | None" = None

    def close(self) -> None:
        self._stop_server()
        super().close()

    def _run(self, limits: Limits, must_stop: Callable[[], bool]) -> Run:
        pid = self._begin()
        if pid is None:
            return super()._run(limits, must_stop)
        assert self._server
        try:
            broken_limit = partial(self._scratch.broken_limit, limits)
            broken, meter = supervise(pid, self._has_reply, broken_limit, must_stop)
            reply = self._reply()
            status = int(reply[1]) if reply[:1] == [b"ended"] else self._stop_server(patience=2)
            if b"spent" in reply:
                self._stop_server()
        except BaseException:
            self._stop_server()
            raise
        finally:
            self._sweep()
        return replace(self._scratch.result(status, broken, meter, limits), warm=True)

    def _begin(self) -> int | None:
        """The process that now runs the case, or None if no server will."""
        if self._server is None and self._program.warm_command:
            streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            scratch = self._scratch
            self._server = start(self._program.warm_command, cwd=scratch.work, env=scratch.environment, **streams)
            self._older.add(self._server.pid)
        if self._server and self._server.stdin:
            with contextlib.suppress(OSError):
                self._server.stdin.write(b"\n")
            reply = self._reply()
            if reply[:1] == [b"started"]:
                return int(reply[1]) or self._server.pid
        self._stop_server()
        self._program = replace(self._program, warm_command=None)
        return None

    def _has_reply(self, seconds: float) -> bool:
        assert self._server and self._server.stdout
        return bool(select.select([self._server.stdout], [], [], seconds)[0])

    def _reply(self) -> list[bytes]:
        assert self._server and self._server.stdout
        return self._server.stdout.read(_REPLY_BYTES).split() if self._has_reply(_SERVER_START_SECONDS) else []

    def _stop_server(self, patience: float = 0) -> int:
        """Its exit status. `patience` is for a server that is ending by itself, with the status of the case."""
        server, self._server = self._server, None
        if server is None:
            return 0
        with server, contextlib.suppress(subprocess.TimeoutExpired):
            try:
                server.wait(patience)
            finally:
                if server.returncode is None:
                    kill(family_of(server.pid))
        return server.returncode
