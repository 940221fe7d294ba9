"""What goes into a run, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from gridjudge.core.errors import GridjudgeError, InputError
from gridjudge.core.text import Text
from gridjudge.running import texts

MEGABYTE = 1 << 20
DEFAULT_SECONDS = 5.0
DEFAULT_MEMORY_MB = 512


@dataclass(frozen=True)
class Limits:
    """`seconds` is CPU time."""

    seconds: float = DEFAULT_SECONDS
    memory_mb: int = DEFAULT_MEMORY_MB
    output_mb: int = 8

    @classmethod
    def chosen(cls, seconds: float | None, memory_mb: int | None) -> "Limits":
        """The limits that a user asked for, with the default for each None."""
        if (seconds is not None and not seconds > 0) or (memory_mb is not None and memory_mb <= 0):
            raise InputError(texts.LIMIT_NOT_POSITIVE)
        return cls(seconds or DEFAULT_SECONDS, memory_mb or DEFAULT_MEMORY_MB)

    @property
    def output_bytes(self) -> int:
        return self.output_mb * MEGABYTE

    @property
    def wall_seconds(self) -> float:
        return 2 * self.seconds + 1


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


@dataclass(frozen=True)
class Program:
    """A built solution. `warm_command` starts a server that gives the same results faster.

    `returns` means that the answer is a function's return value, so whatever is printed is thrown away.
    A `sealed` program uses no file and starts no process, so its server takes and answers cases through its pipes.
    """

    command: Sequence[str]
    warm_command: Sequence[str] | None = None
    returns: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    runtime_mb: int = 0
    notes: Mapping[str, Text] = field(default_factory=dict)
    sealed: bool = False
    truth_words: tuple[str, str] | None = None


class Ending(Enum):
    FINISHED = auto()
    CRASHED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()
    TOO_MUCH_OUTPUT = auto()


@dataclass(frozen=True)
class Crash:
    """An exception, a signal or an exit status. `line` is in the user's file."""

    name: str
    detail: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Run:
    """`written` is what the program left in output.txt, and `errors` is the end of its standard error."""

    ending: Ending
    output: str = ""
    written: str = ""
    errors: str = ""
    crash: Crash | None = None
    seconds: float = 0.0
    waited: bool = False
    collected: str = ""
    warm: bool = False


class BuildFailed(GridjudgeError):
    """The solution does not compile, through its own fault."""

    def __init__(self, text: Text, line: int | None = None) -> None:
        super().__init__(text)
        self.line = line
