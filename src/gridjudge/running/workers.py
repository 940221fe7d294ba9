"""The ways to run a program on one input: a new process, which works everywhere, and a warm server."""

import os
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil

from gridjudge.core.files import decode_output
from gridjudge.running.processes import Tail, has_exited, kill_strays, start, supervise
from gridjudge.running.program import Program
from gridjudge.running.scratch import Scratch
from gridjudge.running.server import Reply, Server
from gridjudge.runs.records import Ending, Limits, Run

_IS_POSIX = os.name == "posix"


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
    """Hands each case to a server, which finds it in the scratch folder. Without one, it is a plain worker."""

    _server: Server | None = None

    def close(self) -> None:
        if self._server:
            self._server.stop()
        super().close()

    def _run(self, limits: Limits, must_stop: Callable[[], bool]) -> Run:
        if server := self._ready_server(must_stop):
            return self._result(server.ask(b"", limits, must_stop), limits)
        return super()._run(limits, must_stop)

    def _result(self, reply: Reply, limits: Limits) -> Run:
        self._sweep()
        return replace(self._scratch.result(reply.status, reply.broken, reply.meter, limits), warm=True)

    def _ready_server(self, must_stop: Callable[[], bool]) -> Server | None:
        if self._server and self._server.is_ready:
            return self._server
        if self._program.warm_command:
            self._server = Server(self._program.warm_command, self._scratch)
            if self._server.comes_up(must_stop):
                self._older = set(psutil.pids())
                return self._server
        self._program = replace(self._program, warm_command=None)
        return None


class SealedWorker(WarmWorker):
    """A case and its answer go through the server's pipes, so the folder is only needed when a run goes wrong."""

    def run(self, given: str, limits: Limits, extra: Mapping[str, str], must_stop: Callable[[], bool]) -> Run:
        if not (server := self._ready_server(must_stop)):
            return super().run(given, limits, extra, must_stop)
        try:
            reply = server.ask(given.encode(), limits, must_stop)
        except BaseException:
            self._scratch.clear()
            raise
        if server.is_ready and not reply.status:
            return Run(Ending.FINISHED, decode_output(reply.output), seconds=reply.meter.seconds, warm=True)
        try:
            self._scratch.answer.write_bytes(reply.output)
            return self._result(reply, limits)
        finally:
            self._scratch.clear()


def can_stay_warm(program: Program) -> bool:
    """Windows has no fork, and cannot empty a folder whose files a server still holds open."""
    return program.warm_command is not None and (program.sealed or _IS_POSIX)


def worker_for(parent: Path, program: Program, warm: bool) -> Worker:
    return (Worker if not warm else SealedWorker if program.sealed else WarmWorker)(parent, program)
