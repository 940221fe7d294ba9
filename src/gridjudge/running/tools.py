"""Calling compilers, and keeping what they build."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import platformdirs
import psutil

from gridjudge.core.errors import CannotCheck
from gridjudge.running import texts
from gridjudge.running.processes import MARKER, Meter, Tail, has_exited, kill_strays, start, supervise
from gridjudge.running.scratch import remove, temporary_files_in
from gridjudge.running.workshop import FLOOR, Workshop
from gridjudge.runs.records import Ending

HARNESSES = Path(__file__).with_name("harnesses")
COMPILE_SECONDS = 60.0
_COMPILE_MEMORY_MB = 4096
_KEPT_BUILDS = 200
_IN_USE_SECONDS = 3600


def find_tool(*names: str | None) -> str | None:
    """The full path of the first of these programs that is installed."""
    return next((os.path.abspath(path) for name in names if name and (path := shutil.which(name))), None)


def call_tool(workshop: Workshop, command: Sequence[str], folder: Path) -> tuple[bool, str]:
    """Whether the tool succeeded, and what it said."""

    def broken_limit(meter: Meter, elapsed: float) -> Ending | None:
        if meter.memory_mb > _COMPILE_MEMORY_MB:
            return Ending.OUT_OF_MEMORY
        return Ending.OUT_OF_TIME if elapsed > COMPILE_SECONDS else None

    temporary, older = workshop.new_folder(), set(psutil.pids())
    # A compiler's complaints are searched for English words.
    environment = {**os.environ, **temporary_files_in(temporary), MARKER: str(temporary), "LANGUAGE": "en"}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with FLOOR.shared():
        process = start(command, cwd=folder, env=environment, **streams)
        assert process.stdout
        try:
            said = Tail(process.stdout)
            broken, _ = supervise(process.pid, partial(has_exited, process, said), broken_limit, workshop.is_stopped)
        finally:
            process.kill()
            process.wait()
            kill_strays(temporary, older)
    if broken:
        raise CannotCheck(
            texts.COMPILER_HUNG(tool=Path(command[0]).name, seconds=COMPILE_SECONDS, memory=_COMPILE_MEMORY_MB)
        )
    return process.returncode == 0, said.text()


def cache_folder() -> Path:
    return Path(os.environ.get("GRIDJUDGE_CACHE") or platformdirs.user_cache_dir("gridjudge")).absolute()


def cached_build(workshop: Workshop, tool: str, ingredients: Iterable[str], build: Callable[[Path], None]) -> Path:
    """The folder that `build` fills, reused for as long as the tool and the ingredients stay the same."""
    recipe = [os.path.realpath(tool), str(os.stat(tool).st_mtime_ns), *ingredients]
    shelf = cache_folder() / "builds"
    kept = shelf / hashlib.sha256("\0".join(recipe).encode("utf-8", "replace")).hexdigest()[:32]
    with contextlib.suppress(OSError):
        os.utime(kept)
        return kept
    folder = workshop.new_folder()
    build(folder)
    try:
        _shelve(folder, kept)
    except OSError:  # a full or read-only cache only costs time
        return folder
    return kept


def _shelve(folder: Path, kept: Path) -> None:
    """Copy and then rename, so that no other check ever sees half a build."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(dir=kept.parent))
    try:
        shutil.copytree(folder, staging, dirs_exist_ok=True)
        staging.rename(kept)
    finally:
        remove(staging)
    by_age = sorted((entry.stat().st_mtime, entry.path) for entry in os.scandir(kept.parent))
    for used, path in by_age[:-_KEPT_BUILDS]:
        if used < time.time() - _IN_USE_SECONDS:
            remove(path)


def harness(name: str) -> str:
    return (HARNESSES / name).read_text(encoding="utf-8")
