"""One case being played by a set of rules, and the steps that come of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

Case = TypeVar("Case")
Event = dict[str, Any]
State = dict[str, Any]


class Step(NamedTuple):
    """What happened in one step, and the state after it. Both are plain JSON data, counted from 1."""

    step: int
    events: list[Event]
    state: State


class Game(ABC, Generic[Case]):
    """The rules of a problem, applied to one case. A mistake is a subclass that replaces a rule."""

    def __init__(self, case: Case) -> None:
        self.case = case

    @abstractmethod
    def play(self) -> Iterator[Iterable[Event]]:
        """Apply each step in turn, and yield its events. Only a replay reads them, so they may be lazy."""

    @abstractmethod
    def state(self) -> State:
        """A copy of the present state."""

    @abstractmethod
    def answer(self) -> Any:
        """The answer, once every step is played."""

    def keep_close_to(self, other: "Game[Case]") -> None:
        """Before play, choose of equally good ways the one that goes along with this mistaken game for longest."""

    def play_out(self) -> Any:
        """The answer, after playing every step."""
        for _ in self.play():
            pass
        return self.answer()

    def steps(self, first: int = 1, last: int | None = None) -> Iterator[Step]:
        """The steps from `first` to `last`, where step 0 is the start. Only these pay for a copy of the state."""
        if first == 0:
            yield Step(0, [], self.state())
        for number, events in enumerate(self.play(), 1):
            if last is not None and number > last:
                return
            if number >= first:
                yield Step(number, list(events), self.state())
