"""Keeping what compilers build. Each build is one archive, whose checksums show if anything has damaged it."""

import hashlib
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from gridjudge.running.scratch import remove
from gridjudge.running.workshop import Workshop

_KEPT_BUILDS = 200
_IN_USE_SECONDS = 3600


def cache_folder() -> Path:
    return Path(os.environ.get("GRIDJUDGE_CACHE") or platformdirs.user_cache_dir("gridjudge")).absolute()


def cached_build(workshop: Workshop, tool: str, ingredients: Iterable[str], build: Callable[[Path], None]) -> Path:
    """A folder of the workshop's, with what `build` puts there. No program is ever handed a path into the cache."""
    recipe = [os.path.realpath(tool), str(os.stat(tool).st_mtime_ns), *ingredients]
    name = hashlib.sha256("\0".join(recipe).encode("utf-8", "replace")).hexdigest()[:32]
    kept = cache_folder() / "builds" / f"{name}.zip"
    with suppress(Exception):  # damage can raise nearly anything
        return _unpacked(kept, workshop.new_folder())
    build(folder := workshop.new_folder())
    with suppress(OSError):  # a full or read-only cache only costs time
        _shelve(folder, kept)
    return folder


def _unpacked(kept: Path, folder: Path) -> Path:
    shutil.unpack_archive(kept, folder)
    for path in folder.iterdir():
        path.chmod(stat.S_IRWXU)
    with suppress(OSError):
        os.utime(kept)
    return folder


def _shelve(folder: Path, kept: Path) -> None:
    """Write and then rename, so that no other check ever sees half a build."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as staging:
        os.replace(shutil.make_archive(os.path.join(staging, "build"), "zip", folder), kept)
    by_age = sorted((entry.stat().st_mtime, entry.path) for entry in os.scandir(kept.parent))
    for used, path in by_age[:-_KEPT_BUILDS]:
        if used < time.time() - _IN_USE_SECONDS:
            remove(path)
