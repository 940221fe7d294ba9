"""The protocol that a problem implements. docs/adding-a-problem.md walks through it."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from gridjudge.core import texts
from gridjudge.core.answers import Shape
from gridjudge.core.errors import InputError
from gridjudge.core.game import Case, Game
from gridjudge.core.text import Text

if TYPE_CHECKING:
    from pathlib import Path
    from random import Random

    from gridjudge.core.growth import Growth
    from gridjudge.core.happenings import Happening
    from gridjudge.core.kernel import Kernel
    from gridjudge.core.mistakes import Catalogue
    from gridjudge.core.naming import Sitting
    from gridjudge.core.scene import View
    from gridjudge.core.watch import Watchable


class Problem(ABC, Generic[Case]):
    """A format, rules and a generator are required. Every other part has a default."""

    name: str
    title: Text
    statement: Text
    rules: type[Game[Case]]
    samples: Sequence[str] = ()
    sample_answers: Sequence[str] = ()
    """The statement's answer to each sample, as the judge prints it."""
    aliases: Sequence[str] = ()
    sitting: Sitting | None = None
    function: str | None = None
    """The name of the function that solutions define, or None if they read standard input."""
    shape: Shape | None = None
    """How the answer is written and compared. With None, both are by words."""
    example: Path | None = None
    """A right solution in Python that shares no code with the rules. Mining adds inputs that fail its mutants."""
    judge_seconds: Sequence[tuple[str, float]] = ()
    """The judge's time limit for each language where it is known, such as `(("Python", 5), ("C++", 1))`."""

    @abstractmethod
    def read(self, text: str) -> Case:
        """The case that the text describes. Raises InputError."""

    @abstractmethod
    def write(self, case: Case) -> str:
        """The case exactly as the judge gives it."""

    @abstractmethod
    def broken_limit(self, case: Case) -> Text | None:
        """The first limit or guarantee that the case breaks, or None. Playing it to tell may raise InputError."""

    @abstractmethod
    def generate(self, random: Random, scale: float) -> Case:
        """A case within the contest limits, from the smallest (scale 0) to the largest (scale 1)."""

    def from_value(self, value: object) -> Case:
        """The case for a Python value that is not text."""
        raise InputError(texts.ONLY_TEXT(name=self.name, kind=type(value).__name__))

    def arguments(self, case: Case) -> list[Any]:
        """What `function` is called with: whole numbers, strings and nested lists of them."""
        raise NotImplementedError(f"{self.name} names a function, so it must give its arguments")

    def write_answer(self, answer: Any) -> str:
        """The answer as the judge wants it. With no shape, a list is one line, and a list of lists is a line each."""
        if self.shape:
            return self.shape.write(answer)
        if not isinstance(answer, list | tuple):
            return str(answer)
        nested = any(isinstance(item, list | tuple) for item in answer)
        return ("\n" if nested else " ").join(map(self.write_answer, answer))

    def same_answer(self, expected: str, got: str) -> bool:
        return self.shape.same(expected, got) if self.shape else expected.split() == got.split()

    def edge_cases(self) -> Iterable[Case]:
        """Cases at the limits that any right solution should finish in time."""
        return ()

    def slow_cases(self) -> Iterable[Case]:
        """Cases built to be slow. Running out of time or memory on one is a warning, not a verdict."""
        return ()

    def growth(self) -> Iterable[Growth]:
        """The efficiency tests, if the judge has any, the cheapest first."""
        return ()

    def is_heavy(self, case: Case) -> bool:
        """Whether accepted solutions are slow on this legal case. None is mined, and no speed is judged on a user's."""
        return False

    def rarity(self, case: Case) -> Text | None:
        """A sentence on what happens in this legal case that the judge's tests seem to lack, or None."""
        return None

    def nearby(self, case: Case, random: Random) -> Case | None:
        """The case with one small random change, which may break a limit. Mining climbs towards extremes with it."""
        return None

    def smaller(self, case: Case) -> Iterable[Case]:
        """Simpler cases to try, big cuts first. Those outside the limits, or of no lower `size`, are ignored."""
        from gridjudge.core.cuts import cuts_of_text

        return cuts_of_text(self, case)

    def size(self, case: Case) -> tuple[int, ...]:
        """What 'smaller' means: shrinking only ever lowers this."""
        words = self.write(case).split()
        return len(words), sum(abs(int(word)) for word in words if word.lstrip("-").isdecimal())

    def summary(self, case: Case) -> Text:
        """The size of the case in a few words."""
        return texts.CHARACTERS(count=len(self.write(case)))

    def view(self, game: Game[Case]) -> View:
        """How this game's steps are told and drawn."""
        from gridjudge.core.scene import View

        return View()

    def phrase(self, happening: Happening) -> Text | None:
        """A clause that can follow "when", or None for what a report should not speak of."""
        if not happening.fact:
            return texts.HAS_EVENT(kind=happening.kind)
        if happening.is_a_threshold:
            return None
        facts = happening._asdict()
        return texts.HAS_EVENT_FLAGGED(**facts) if happening.value is True else texts.HAS_EVENT_WITH(**facts)

    def retraced(self, case: Case, answer: str) -> Game[Case] | None:
        """A game that plays out a solution's own answer, where that is a route."""
        return None

    def catalogue(self) -> Catalogue[Case] | None:
        """The known mistakes."""
        return None

    def watch(self) -> Watchable[Case] | None:
        """The state to look for among a solution's variables."""
        return None

    def kernel(self) -> Kernel[Case] | None:
        """A compiled way to the answer alone."""
        return None

    def read_within_limits(self, text: str) -> Case:
        """The case, which must be within the contest limits, since a solution owes nothing beyond them."""
        case = self.read(text)
        if broken := self.broken_limit(case):
            raise InputError(texts.OUTSIDE_CONTEST(cause=broken))
        return case

    def given(self, case: Case) -> str:
        """What a run is handed: the input, or a function's arguments as a JSON list."""
        return json.dumps(self.arguments(case), ensure_ascii=False) if self.function else self.write(case)

    def expected(self, case: Case) -> str:
        """The right answer, as text."""
        return self.write_answer(self.rules(case).play_out())
