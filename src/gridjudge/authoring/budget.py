"""Bounds on processor time and memory, for searches and for code that may never end."""

import contextlib
import gc
import signal
import sys
import time
import traceback
from collections.abc import Iterable, Iterator
from typing import TypeVar

from gridjudge.authoring import texts
from gridjudge.authoring.errors import place_of
from gridjudge.core.errors import CannotCheck

T = TypeVar("T")
_SPARE_MEMORY = 1 << 30
_CALLS_SHOWN = 4


class Budget:
    """Some seconds of this process's processor time, from now. A busy machine does not use them up."""

    def __init__(self, seconds: float) -> None:
        self._end = time.process_time() + seconds

    @property
    def is_spent(self) -> bool:
        return time.process_time() >= self._end

    def share(self, fraction: float) -> "Budget":
        """A part of what is left. Whatever that part does not use stays here."""
        return Budget(fraction * (self._end - time.process_time()))

    def within(self, items: Iterable[T], at_least: int = 0) -> Iterator[T]:
        for taken, item in enumerate(items):
            if taken >= at_least and self.is_spent:
                return
            yield item

    def split(self, items: list[T]) -> Iterator[tuple[T, "Budget"]]:
        """Each item with an even share of what is left when its turn comes."""
        for at, item in enumerate(items):
            yield item, self.share(1 / (len(items) - at))


class Hang(BaseException):
    """Not an Exception, so that the code being stopped does not catch it."""


@contextlib.contextmanager
def confined() -> Iterator[None]:
    """Inside this, `time_limit` works, and a runaway allocation raises MemoryError where the system allows."""
    if sys.platform == "win32":
        raise CannotCheck(texts.NEEDS_POSIX)
    import resource

    import psutil

    handler, memory = signal.signal(signal.SIGVTALRM, _stop), resource.getrlimit(resource.RLIMIT_AS)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + _SPARE_MEMORY, memory[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, memory)
        signal.signal(signal.SIGVTALRM, handler)


@contextlib.contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises Hang in the block after so much processor time. Only for use inside `confined`."""
    gc.disable()  # a collection of the miner's own data must not count as the block's time
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        gc.enable()


class _Overdue(BaseException):
    pass


@contextlib.contextmanager
def watchdog(seconds: float) -> Iterator[None]:
    """Stops trusted code that does not end after all, and says where it was. Only for use inside `confined`."""

    def bark(*_: object) -> None:
        raise _Overdue

    handler = signal.signal(signal.SIGPROF, bark)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    except _Overdue as overdue:
        calls = traceback.extract_tb(overdue.__traceback__)[:-1][-_CALLS_SHOWN:]
        raise CannotCheck(texts.OVERDUE(seconds=seconds, places=list(map(place_of, calls)))) from overdue
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


def _stop(*_: object) -> None:
    raise Hang
