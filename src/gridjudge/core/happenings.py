"""Things that happen in a game, read off its events. A program's failures may go with one."""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.core.game import Event


class Happening(NamedTuple):
    """An event of this `kind`, perhaps with a `fact` that is true, that is this word, or that is at least this number.

    A list counts by its length. A choice that had a runner-up has the fact `tie`.
    """

    kind: str
    fact: str = ""
    value: bool | str | int = True

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.fact}" if self.fact else self.kind

    @property
    def is_a_threshold(self) -> bool:
        return type(self.value) is int

    def is_in(self, event: Event) -> bool:
        if event.get("kind") != self.kind:
            return False
        value = value_of(event, self.fact)
        if isinstance(self.value, bool | str):
            return value is True if self.value is True else value == self.value
        return type(value) is int and value >= self.value


def happenings_in(event: Event) -> Iterator[Happening]:
    if isinstance(kind := event.get("kind"), str):
        for fact in ("", "tie", *(name for name in event if name not in ("kind", "runner_up"))):
            if value := value_of(event, fact):
                yield Happening(kind, fact, value)


def value_of(event: Event, fact: str) -> bool | str | int:
    if not fact:
        return True
    if fact in ("tie", "decided_by") and event.get("runner_up") is None:
        return False
    value = True if fact == "tie" else event.get(fact)
    return len(value) if isinstance(value, list) else value if isinstance(value, int | str) else False
