"""A built solution, as the commands that start it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from gridjudge.runs.records import Note, Run


@dataclass(frozen=True)
class Program:
    """`warm_command` starts a server that gives the same results faster.

    `returns` means that the answer is a function's return value, so whatever is printed is thrown away.
    A `sealed` program uses no file and starts no process, so its server takes and answers cases through its pipes.
    `interpret` adds to a run what only the program's language can tell from it.
    """

    command: Sequence[str]
    warm_command: Sequence[str] | None = None
    returns: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    runtime_mb: int = 0
    notes: Sequence[Note] = ()
    sealed: bool = False
    interpret: Callable[[Run], Run] = lambda run: run
