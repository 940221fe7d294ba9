"""What happens in one game, in terms that fit any problem: its features, and how large its quantities get."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

from gridjudge.authoring.trials import Trial, rare_kind
from gridjudge.core.game import Event
from gridjudge.core.problem import Problem

Feature = tuple[object, ...]
"""Something that a game has or lacks, such as `("fact", "target", "decided_by", "column")`."""
Quantity = tuple[str, ...]
"""Something that a game has more or less of, such as `("laser", "path", "length")`."""

RARE = "rare"
_LONGEST_WORD = 24


class Profile(NamedTuple):
    trial: Trial
    features: frozenset[Feature]
    quantities: dict[Quantity, float]
    steps: int
    events: int

    @property
    def work(self) -> int:
        """About what the case costs to read and play, in events."""
        return self.events + 4 * self.steps + len(self.trial.text) // 8


def profile_of(problem: Problem[Any], case: Any) -> Profile:
    game, notes = problem.rules(case), _Notes()
    notes.measure(("start",), game.state())
    for events in game.play():
        notes.add_step(events)
        if notes.steps in (4, 16, 64, 256):  # a copy of the state after every step would cost more than the game
            notes.measure(("state",), game.state())
    notes.measure(("state",), game.state())
    notes.measure(("answer",), answer := game.answer())
    trial = Trial(case, problem.write(case), problem.write_answer(answer), rare_kind(problem, case))
    return notes.profile(trial)


class _Notes:
    def __init__(self) -> None:
        self.steps = 0
        self._features: set[Feature] = set()
        self._most: dict[Quantity, float] = {}
        self._counts: Counter[str] = Counter()
        self._wordings: set[tuple[str, tuple[tuple[str, object], ...]]] = set()
        self._orders: set[tuple[str, ...]] = set()
        self._last_of_piece: dict[object, str] = {}

    def add_step(self, events: Iterable[Event]) -> None:
        self.steps += 1
        kinds, labels = [], []
        for event in events:
            kinds.append(kind := str(event.get("kind", "event")))
            labels.append(label := self._add_event(kind, event))
            if (piece := _piece_in(event)) is not None:
                if last := self._last_of_piece.get(piece):
                    self._features.add(("same piece", last, label))
                self._last_of_piece[piece] = label
        self._orders.add(tuple(labels))
        for kind, count in Counter(kinds).items():
            self._counts[kind] += count
            self._raise((kind, "in a step"), count)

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
        elif len(value) == 2 and type(value[0]) is type(value[1]) is int:  # a cell, most likely
            self._raise((*name, "first"), value[0])
            self._raise((*name, "second"), value[1])
        else:
            self._raise((*name, "length"), len(value))

    def measure(self, name: Quantity, value: Any) -> None:
        """Note the size of some JSON data: its length, its largest number, and how many of its numbers are not 0."""
        if isinstance(value, dict) and all(str(key).isidentifier() for key in value):
            for key, part in value.items():
                self.measure((*name, key), part)
            return
        numbers = _numbers_in(value)
        self._raise((*name, "largest"), max(map(abs, numbers), default=0))
        if isinstance(value, list | tuple | dict):
            self._raise((*name, "length"), len(value))
            self._raise((*name, "filled"), len(numbers) - numbers.count(0))
        elif _is_word(value) or value == 0:
            self._features.add((*name, value))

    def _raise(self, name: Quantity, value: float) -> None:
        if value > self._most.get(name, 0):
            self._most[name] = value

    def profile(self, trial: Trial) -> Profile:
        self._raise(("steps",), self.steps)
        for kind, count in self._counts.items():
            self._raise((kind, "in a game"), count)
        features = {*self._features, *self._word_features(), *self._order_features()}
        features.update([(RARE, trial.rare)] if trial.rare else [])
        return Profile(trial, frozenset(features), self._most, self.steps, self._counts.total())

    def _word_features(self) -> Iterator[Feature]:
        for kind, words in self._wordings:
            yield "event", kind
            yield from (("fact", kind, *word) for word in words)
            yield from (("facts", kind, *one, *other) for one, other in combinations(words, 2))

    def _order_features(self) -> Iterator[Feature]:
        for labels in self._orders:
            last = {label: at for at, label in enumerate(labels)}
            for earlier in last:
                first = labels.index(earlier)
                yield from (("in order", earlier, later) for later, at in last.items() if at > first)


def _piece_in(event: Event) -> object:
    """What an event is about: its `piece`, or else its first fact, where that is a number or a cell."""
    name = "piece" if "piece" in event else next((name for name in event if name != "kind"), "")
    value = event.get(name)
    if isinstance(value, list):
        return (name, *value) if len(value) == 2 and not isinstance(value[0], list | dict) else None
    return (name, value) if type(value) is int or (name == "piece" and isinstance(value, str)) else None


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
