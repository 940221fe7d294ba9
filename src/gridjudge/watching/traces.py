"""What a probe recorded in one run. `probing/__init__.py` has the protocol."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Variables = dict[str, Any]
"""A program's variables by name. Below them are lists, numbers, and dicts by number or by member, such as '.hp'."""


class Look(NamedTuple):
    """The variables after a statement. `line` is 0 where it is unknown."""

    line: int
    variables: Variables


class LoopCount(NamedTuple):
    """How often a loop went round, and how often all the loops inside it did."""

    rounds: int
    work: int


@dataclass(frozen=True)
class Trace:
    """`ticks[n]` is the variables after n rounds of the clock, and `looks[n]` what was seen closely in round n.

    `is_whole` if the last tick is the clock's exit, in a run that finished. `is_right` if its answer was right.
    `expected` and `printed` are the numbers of the right answer and of the program's.
    """

    ticks: list[Variables]
    looks: dict[int, list[Look]]
    is_whole: bool
    is_right: bool
    expected: Sequence[int] = ()
    printed: Sequence[int] = ()
    readings: dict[tuple[str, int], Any] = field(default_factory=dict, compare=False, repr=False)
    """What has been read from the ticks so far."""

    def round(self, number: int) -> list[Look]:
        """The round from its first tick to its last. Round 0 is all that comes before the clock."""
        first = self.ticks[number - 1 : number] if number else [{}]
        last = self.ticks[number : number + 1]
        return [*(Look(0, one) for one in first), *self.looks.get(number, ()), *(Look(0, one) for one in last)]


def read_trace(collected: str, *, finished: bool, is_right: bool) -> Trace:
    variables: Variables = {}
    ticks: list[Variables] = []
    looks: dict[int, list[Look]] = {}
    at_exit = None
    for kind, number, changed in _records(collected):
        variables = {**variables, **changed}
        if kind == "line":
            looks.setdefault(len(ticks), []).append(Look(number, variables))
        elif kind == "head":
            ticks.append(variables)
        at_exit = variables if kind == "exit" else at_exit if kind == "line" else None
    # A crash leaves the clock as well, but in the middle of a round.
    if finished and at_exit is not None:
        return Trace([*ticks, at_exit], looks, True, is_right)
    return Trace(ticks, looks, False, is_right)


def loops_run_once(collected: str) -> dict[int, LoopCount]:
    records = [record for record in _records(collected, counts=True) if record[0] == "ran"]
    exits = Counter(number for _, number, _ in records)
    return {number: LoopCount(*counts) for _, number, counts in records if exits[number] == 1}


def loop_left_running(collected: str) -> range | None:
    """The lines of the innermost loop that had been going round for most of a run that was given up."""
    running = [(first, *numbers) for kind, first, numbers in _records(collected, counts=True) if kind == "stuck"]
    longest = max((work for *_, work in running), default=0)
    return next((range(first, last + 1) for first, last, work in running if 2 * work > longest), None)


def _records(collected: str, *, counts: bool = False) -> Iterator[Any]:
    """A killed probe may leave its last line cut short, and a program that writes out of bounds may spoil any."""
    for line in collected.split("\n")[:-1]:
        try:
            record = json.loads(line, object_pairs_hook=_with_numbered_keys)
        except ValueError:
            return
        match record:
            case ["ran" | "stuck", int(), [int(), int()]] if counts:
                yield record
            case ["head" | "exit" | "line", int(), dict()] if not counts:
                yield record


def _with_numbered_keys(pairs: list[tuple[str, Any]]) -> dict[str | int, Any]:
    return {int(key) if key.isdecimal() else key: value for key, value in pairs}
