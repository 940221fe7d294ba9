"""What every part of an input can do. values.py and tables.py hold the kinds that problems use."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from gridjudge.core.grid import Extent
from gridjudge.core.limits import outside
from gridjudge.core.text import Text
from gridjudge.kit.declared import Declared
from gridjudge.kit.reshaping import Reshaping
from gridjudge.kit.words import Words

T = TypeVar("T")


class Context(Protocol):
    """The case that a part belongs to. While it is being read, it holds the earlier parts alone."""

    words: ClassVar[Words]

    @property
    def extent(self) -> Extent: ...


class Range(NamedTuple):
    label: str
    low: int
    high: int


class Part(Declared[T], ABC):
    """A part is written as numbers, in rows that are each as wide as its `ranges`."""

    @abstractmethod
    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        """The range of each number of a row: that of the contest, or the one that `solve` and `replay` accept."""

    @abstractmethod
    def layout(self, case: Context) -> tuple[int, int]:
        """How many lines it takes, and how many numbers stand on each."""

    @abstractmethod
    def from_numbers(self, numbers: Sequence[int], case: Context) -> T: ...

    @abstractmethod
    def numbers(self, value: T) -> Sequence[int]: ...

    @abstractmethod
    def varied(self, value: T, case: Context, random: Random) -> T:
        """The value with one small random change."""

    def held(self, given: Any) -> dict[str, Any]:
        """The part's value for what a generator gave, and the values of any sizes that follow from it."""
        return {self.name: given}

    def reshaped(self, value: T, reshaping: Reshaping) -> T:
        return value

    def simpler(self, value: T, case: Context) -> Iterable[T]:
        """Values to try when shrinking, the simplest first."""
        return ()

    def broken_limit(self, case: Context, contest: bool) -> Text | None:
        numbers, ranges = self.numbers(self.of(case)), self.ranges(case, contest)
        for at, (label, low, high) in enumerate(ranges if numbers else ()):
            column = numbers[at :: len(ranges)]
            for extreme in (min(column), max(column)):
                if not low <= extreme <= high:
                    return outside(case.words.name(label), extreme, low, high)
        return None


class Value(Part[T]):
    """A few numbers that mean one thing. It stands alone, or is a column of `Rows`.

    It goes on the first line, unless it has its `own_line` or comes after a part that is not on the first line.
    """

    width = 1
    own_line = False

    @abstractmethod
    def decode(self, *columns: Sequence[int]) -> Iterable[T]:
        """The values of many rows at once, given a sequence for each of its numbers."""

    def layout(self, case: Context) -> tuple[int, int]:
        return 1, self.width

    def from_numbers(self, numbers: Sequence[int], case: Context) -> T:
        (value,) = self.decode(*([number] for number in numbers))
        return value

    def drawn(self, case: Context, random: Random) -> T:
        """Any value within the contest limits."""
        ranges = self.ranges(case, contest=True)
        return self.from_numbers([random.randint(low, max(low, high)) for _, low, high in ranges], case)

    def varied(self, value: T, case: Context, random: Random) -> T:
        if random.random() < 0.4:
            return self.drawn(case, random)
        numbers = list(self.numbers(value))
        numbers[random.randrange(len(numbers))] += random.choice((-1, 1))
        ranges = zip(numbers, self.ranges(case, contest=True), strict=True)
        return self.from_numbers([max(low, min(number, high)) for number, (_, low, high) in ranges], case)

    def simpler_together(self, values: list[T], case: Context) -> Iterator[list[T]]:
        """A whole column made simpler."""
        for at, value in enumerate(values):
            yield from ([*values[:at], less, *values[at + 1 :]] for less in self.simpler(value, case))
