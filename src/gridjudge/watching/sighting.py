"""What watching a solution's variables has shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridjudge.core.game import State, Step
from gridjudge.core.text import Text
from gridjudge.core.watch import Phase


@dataclass(frozen=True)
class Departure:
    """`got` counts as the rules do, and `stored` is the number in the variable. `lines` is None if they are unknown.

    `differing` lists every subject that is wrong after this step, and `held` is the state as the program holds it.
    For a `flag`, `expected` and `got` are 1 or 0, and `stored` is None where a collection lists the subjects.
    Sentences give a numbering `counted_from` where the statement does. A headcount `is_counted` from a collection.
    """

    step: Step
    phase: Phase | None
    subject: Mapping[str, Any]
    field: str
    flag: bool
    described: Text
    expected: int | None
    got: int | None
    stored: int | None
    variable: str
    lines: list[int] | None
    differing: list[Mapping[str, Any]]
    held: State
    choice: Text | None
    counted_from: int = 1
    is_counted: bool = False
    is_lettered: bool = False


@dataclass(frozen=True)
class Sighting:
    """A departure, and a `note` on its limits or on why there is none.

    `state_is_right` if the whole state was seen to match, and `is_found` if any of it was.
    `all_right_until` is the last step after which all that is watched was right, or None if some was not found.
    `endless_loop` holds the lines of the loop in which a program that hangs went round.
    """

    departure: Departure | None = None
    note: Text | None = None
    state_is_right: bool = False
    is_found: bool = False
    endless_loop: range | None = None
    all_right_until: int | None = None
