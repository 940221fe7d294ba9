"""Reading features and quantities out of any game's events and state, which are plain JSON data."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Any

from gridjudge.core.game import Event
from gridjudge.core.grid import Extent

Feature = tuple[object, ...]
"""Something that a game has or lacks, such as `("fact", "target", "decided_by", "column")`."""
Quantity = tuple[str, ...]
"""Something that a game has more or less of, such as `("laser", "path", "length")`."""

LENGTH, IN_A_STEP = "length", "in a step"
_LONGEST_WORD = 24


class Notes:
    """With the board's `extent`, it notes where cells lie. It may be told to look at `only` one kind of event."""

    def __init__(self, extent: Extent | None = None, only: str | None = None) -> None:
        self.steps = self.events = 0
        self._extent, self._only = extent, only
        self._features: set[Feature] = set()
        self._most: dict[Quantity, float] = {}
        self._counts: Counter[str] = Counter()
        self._sizes: set[tuple[Quantity, int]] = set()
        self._cells: set[tuple[Quantity, int, int]] = set()
        self._wordings: set[tuple[str, tuple[tuple[str, object], ...]]] = set()
        self._orders: set[tuple[str, ...]] = set()
        self._successions: set[tuple[frozenset[str], frozenset[str]]] = set()
        self._last_labels: frozenset[str] = frozenset()
        self._last_of_piece: dict[object, str] = {}

    def add_step(self, events: Iterable[Event]) -> None:
        self.steps += 1
        kinds, labels = [], []
        for event in events:
            self.events += 1
            kind = str(event.get("kind", "event"))
            if self._only in (None, kind):
                kinds.append(kind)
                labels.append(label := self._add_event(kind, event))
                self._follow(_piece_in(event), label)
        self._orders.add(tuple(labels))
        self._successions.add((self._last_labels, present := frozenset(labels)))
        self._last_labels = present
        for kind, count in Counter(kinds).items():
            self._counts[kind] += count
            self._sizes.add(((kind, IN_A_STEP), count))

    def measure(self, name: Quantity, value: Any) -> None:
        """Note the size of some JSON data: its length, its largest number, and how many of its numbers are not 0."""
        if isinstance(value, dict) and all(str(key).isidentifier() for key in value):
            for key, part in value.items():
                self.measure((*name, key), part)
            return
        numbers = _numbers_in(value)
        self._raise((*name, "largest"), max(map(abs, numbers), default=0))
        if isinstance(value, list | tuple | dict):
            self._raise((*name, LENGTH), len(value))
            self._raise((*name, "filled"), len(numbers) - numbers.count(0))
        elif _is_word(value) or value == 0:
            self._features.add((*name, value))

    def quantities(self) -> dict[Quantity, float]:
        self._raise(("steps",), self.steps)
        for kind, count in self._counts.items():
            self._raise((kind, "in a game"), count)
        for name, size in self._sizes:
            self._raise(name, size)
        for name, row, column in self._cells:
            self._raise((*name, "first"), row)
            self._raise((*name, "second"), column)
        return dict(sorted(self._most.items()))

    def features(self) -> Iterator[Feature]:
        yield from self._features
        yield from (("size", *name, _rung(size)) for name, size in self._sizes)
        for name, *cell in self._cells if self._extent else ():
            yield "place", *name, *map(_position, cell, self._extent or ())
        for kind, words in self._wordings:
            yield "event", kind
            yield from (("fact", kind, *word) for word in words)
            yield from (("facts", kind, *one, *other) for one, other in combinations(words, 2))
        for labels in self._orders:
            last = {label: at for at, label in enumerate(labels)}
            for earlier in last:
                first = labels.index(earlier)
                yield from (("in order", earlier, later) for later, at in last.items() if at > first)
        for before, after in self._successions:
            yield from (("next step", *pair) for pair in product(before, after))

    def _add_event(self, kind: str, event: Event) -> str:
        """Note its facts, and return its label: its kind, and those of its flags that are set."""
        label = kind
        words: list[tuple[str, object]] = []
        for name, value in event.items():
            if type(value) is int:
                self._raise((kind, name), abs(value))
                if value <= 0:
                    words.append((name, "below 0" if value else 0))
            elif isinstance(value, list | tuple | dict):
                self._measure_fact((kind, name), value)
                if not value:
                    words.append((name, "empty"))
            elif name != "kind" and _is_word(value):
                words.append((name, value))
                if value is True:
                    label += f" {name}"
        self._wordings.add((kind, tuple(words)))
        return label

    def _measure_fact(self, name: Quantity, value: Any) -> None:
        if isinstance(value, dict):
            self.measure(name, value)
        elif _is_cell(value) and not name[-1].endswith("s"):
            self._cells.add((name, value[0], value[1]))
        else:
            self._sizes.add(((*name, LENGTH), len(value)))

    def _follow(self, piece: object, label: str) -> None:
        if piece is not None:
            if last := self._last_of_piece.get(piece):
                self._features.add(("same piece", last, label))
            self._last_of_piece[piece] = label

    def _raise(self, name: Quantity, value: float) -> None:
        if value > self._most.get(name, 0):
            self._most[name] = value


def _rung(size: int) -> int:
    """0, 1, 2, 3, 4, 8, 16 and so on: a solution may handle a chain of two, and not one of three."""
    return size if size < 4 else 1 << size.bit_length() - 1


def _position(line: int, lines: int) -> str:
    return "before" if line < 1 else "beyond" if line > lines else {1: "first", lines: "last"}.get(line, "within")


def _piece_in(event: Event) -> object:
    """What an event is about: its `piece`, or else its first fact, where that is a number or a cell."""
    name = "piece" if "piece" in event else next((name for name in event if name != "kind"), "")
    value = event.get(name)
    if isinstance(value, list):
        return (name, *value) if _is_cell(value) else None
    return (name, value) if type(value) is int or (name == "piece" and isinstance(value, str)) else None


def _is_cell(value: Any) -> bool:
    return len(value) == 2 and type(value[0]) is type(value[1]) is int


def _is_word(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_WORD and value[:1].isalpha()
    return value is None or isinstance(value, bool)


def _numbers_in(value: Any) -> list[float]:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list | tuple):
        return [value] if isinstance(value, int | float) else []
    if set(map(type, value)) <= {int}:
        return list(value)
    return [number for part in value for number in _numbers_in(part)]
