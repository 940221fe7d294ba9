"""How a problem describes its known mistakes: as other ways from a case to an answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from gridjudge.core.errors import Illegal, NoAnswer
from gridjudge.core.game import Case, Game
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.core.text import Text

Rules = TypeVar("Rules", bound=type[Game[Any]])


class Undefined(Exception):
    """Raised by a variant where a real program with its fault would crash, hang or read stray memory."""


@dataclass(frozen=True, eq=False)
class Variant:
    """One exact way to make a mistake. `does` says what a program that makes it seems to do.

    A `derived` one was made by rote, so it may turn out to be as right as the rules.
    """

    id: str
    mistake: "Mistake"
    does: Text
    rule: str
    rules: type[Game[Any]]
    derived: bool = False


@dataclass(frozen=True, eq=False)
class Mistake:
    """A kind of misreading. `rule` is its line in the checklist, and `says` is what the statement asks.

    One that is a `whole_algorithm` is never combined with another such. Where a special case cannot be told from
    the general mistake, the general one is named. With no `title`, a report heads it with its id.
    It `is_tolerated` if solutions that the judge accepted make it.
    """

    id: str
    rule: str
    says: Text
    whole_algorithm: bool = False
    special_case_of: "Mistake | None" = None
    variants: list[Variant] = field(default_factory=list)
    title: Text | None = None
    is_tolerated: bool = False

    def variant(self, name: str, does: Text, rule: str | None = None) -> Callable[[Rules], Rules]:
        """A decorator for a subclass of the true rules. `rule` is for a variant that breaks another than usual."""

        def register(rules: Rules) -> Rules:
            self.variants.append(Variant(f"{self.id}/{name}", self, does, rule or self.rule, rules))
            return rules

        return register

    def tweak(self, name: str, does: Text, base: type[Game[Any]], **constants: object) -> None:
        """Add a variant that differs from `base` only in some constants."""
        self.variant(name, does)(type(base.__name__, (base,), constants))


@dataclass(frozen=True)
class Situation(Generic[Case]):
    """Something in a case that programs crash or hang on. It names a mistake only where one alone fits.

    With `answers`, it also names that mistake for wrong answers that come about in no other situation.
    """

    when: Text
    holds: Callable[[Case], bool]
    mistake: Mistake | None = None
    answers: bool = False


@dataclass(frozen=True)
class Catalogue(Generic[Case]):
    """`mirrors` and `prospect` serve mining: a case's symmetric twins, and a small case likely to expose a fault.

    `by_exception` names the mistake that an exception shows by itself, whatever the input. `by_ceiling` names the
    one for a program that stops once a number in an event is large enough. Its keys are `KIND-FACT`.
    `by_first_wrong` names a whole rule by what goes wrong first: `FIELD`, `FIELD/PHASE`, `FIELD/start` or `answer`.
    """

    rules: Mapping[str, Text]
    mistakes: Sequence[Mistake]
    suite_file: Path
    mirrors: Callable[[Case], Iterable[Case]]
    prospect: Callable[[Random], Case]
    situations: Sequence[Situation[Case]] = ()
    by_exception: Mapping[str, Mistake] = field(default_factory=dict)
    by_ceiling: Mapping[str, Mistake] = field(default_factory=dict)
    by_first_wrong: Mapping[str, Mistake] = field(default_factory=dict)

    @cached_property
    def variants(self) -> list[Variant]:
        return [variant for mistake in self.mistakes for variant in mistake.variants]

    @cached_property
    def suite(self) -> Suite:
        return Suite.load(self.suite_file)

    @cached_property
    def faults(self) -> list[Variant]:
        """The variants, without derived ones that no input of the suite tells from the rules."""
        return [one for one in self.variants if not one.derived or self.suite.wrong.get(one.id)]


def can_combine(one: Variant, other: Variant) -> bool:
    return one is not other and not (one.mistake.whole_algorithm and other.mistake.whole_algorithm)


def combine(variants: Sequence[Variant]) -> type[Game[Any]]:
    """Rules with all of these faults at once."""
    classes = [variant.rules for variant in variants]
    bases = [one for one in classes if not any(other is not one and issubclass(other, one) for other in classes)]
    return bases[0] if len(bases) == 1 else type("Combined", tuple(bases), {})


def strict_answer_by(problem: Problem[Case], rules: type[Game[Case]], case: Case) -> str | None:
    """As `answer_by`, for a problem's author, who needs to hear of a bug in the rules."""
    try:
        return problem.write_answer(rules(case).play_out())
    except (Undefined, NoAnswer, Illegal):
        return None


def answer_by(problem: Problem[Case], rules: type[Game[Case]], case: Case) -> str | None:
    """What a program with these rules prints, or None where that cannot be told."""
    try:
        return strict_answer_by(problem, rules, case)
    except (LookupError, RecursionError, ValueError, AttributeError):  # one variant may skip what sets another up
        if rules is problem.rules:
            raise
        return None  # faults, above all combined ones, can lead the rules where a real program would crash too
