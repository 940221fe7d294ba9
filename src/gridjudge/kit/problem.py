"""A whole problem from its `Input`, its `Simulation` and a generator."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from gridjudge.core.cuts import lower
from gridjudge.core.errors import Illegal
from gridjudge.core.game import Game
from gridjudge.core.happenings import Happening
from gridjudge.core.mistakes import Catalogue, Situation
from gridjudge.core.problem import Problem
from gridjudge.core.scene import View
from gridjudge.core.text import Text
from gridjudge.core.watch import Watchable
from gridjudge.kit import shrinking, texts, varying
from gridjudge.kit.mistakes import NAME_ERROR, NOT_A_SOLUTION, Mistakes
from gridjudge.kit.phrases import phrase_for
from gridjudge.kit.simulation import Case, Simulation
from gridjudge.kit.values import Number
from gridjudge.kit.view import Stage
from gridjudge.kit.watch import DeclaredWatch

_MOST_DRAFTS = 1000
_SMALL_SCALES = (0.0, 0.02, 0.05, 0.1, 0.2, 0.35)


class Played(NamedTuple):
    """What one play by the true rules shows of a case."""

    answer: Any
    noticed: set[str]
    illegal: Text | None = None


class GridProblem(Problem[Case]):
    """Its words.toml, suite.json and example.py lie in one folder."""

    format: type[Case]
    rules: type[Simulation[Case]]
    stage: Callable[[Simulation[Case]], View] = Stage
    rare: Sequence[str] = ()
    """The situations that are legal, but that the judge's tests seem to lack."""
    checked_by_play = False
    """Whether the rules may `refuse` an input, so that each has to be played before it is taken."""

    def __init__(self) -> None:
        self.words = self.format.words
        self.title, self.statement = self.words["title"], self.words["statement"]
        self._played: WeakKeyDictionary[Case, Played] = WeakKeyDictionary()

    @abstractmethod
    def draft(self, random: Random, scale: float) -> Case:
        """A random case, from the smallest (scale 0) to the largest (scale 1). An illegal one is drawn again."""

    def mistakes(self) -> Mistakes:
        """Override this to add to the derived slips."""
        return Mistakes(self.rules, self.words)

    @cached_property
    def example(self) -> Path | None:  # type: ignore[override]
        path = self.words.path.with_name("example.py")
        return path if path.exists() else None

    def read(self, text: str) -> Case:
        return self.playable(self.format.read(text))

    def playable(self, case: Case) -> Case:
        """The case, unless playing it breaks a guarantee."""
        if self.checked_by_play and (illegal := self.played(case).illegal):
            raise Illegal(illegal)
        return case

    def write(self, case: Case) -> str:
        return case.written

    def broken_limit(self, case: Case) -> Text | None:
        return case.broken_limit() or (self.played(case).illegal if self.checked_by_play else None)

    def expected(self, case: Case) -> str:
        return self.write_answer(self.played(self.playable(case)).answer)

    def rarity(self, case: Case) -> Text | None:
        noticed = self.played(case).noticed if self.rare else ()
        return next((texts.RARITY(when=self._when(name)) for name in self.rare if name in noticed), None)

    def played(self, case: Case) -> Played:
        if (played := self._played.get(case)) is None:
            played = self._played[case] = self._play(case)
        return played

    def generate(self, random: Random, scale: float) -> Case:
        for _ in range(_MOST_DRAFTS):
            if not (broken := self.broken_limit(case := self.draft(random, scale))):
                return case
        raise RuntimeError(f"{self.name} drafts no legal case at scale {scale}: {broken}")

    def prospect(self, random: Random) -> Case:
        """A small case that is likely to expose a fault."""
        return self.generate(random, random.choice(_SMALL_SCALES))

    def lesson(self, random: Random, scale: float) -> Case:
        """A case on which to learn how a solution keeps the state."""
        return self.generate(random, scale)

    def nearby(self, case: Case, random: Random) -> Case | None:
        return varying.nearby(case, random)

    def mirrors(self, case: Case) -> Iterable[Case]:
        return (mirror for mirror in varying.mirrors(case) if not self.broken_limit(mirror))

    def size(self, case: Case) -> tuple[int, ...]:
        return shrinking.size(case)

    def smaller(self, case: Case) -> Iterable[Case]:
        yield from self.shorter_games(case)
        yield from shrinking.plainer(case)

    def shorter_games(self, case: Case) -> Iterator[Case]:
        """The game ended sooner, or taken up later."""
        yield from shrinking.fewer_steps(case)
        yield from self._later_starts(case)

    def summary(self, case: Case) -> Text:
        return self.words["summary"](**{part.name: part.of(case) for part in case.parts(Number)})

    def view(self, game: Game[Case]) -> View:
        assert isinstance(game, Simulation)
        return type(self).stage(game)

    def phrase(self, happening: Happening) -> Text | None:
        own = phrase_for(happening, self.rules, self.words)
        return own if own or self.words.section("happenings") else super().phrase(happening)

    def watch(self) -> Watchable[Case] | None:
        is_watched = any(variable.watched for variable in self.rules.variables().values())
        return DeclaredWatch(self.rules, self.lesson) if is_watched else None

    def catalogue(self) -> Catalogue[Case]:
        return self._catalogue

    @cached_property
    def _catalogue(self) -> Catalogue[Case]:
        known = self.mistakes()
        mistakes, by_exception = known.by_id, {"NameError": NAME_ERROR}
        if not self.function:
            by_exception |= dict.fromkeys(("FileNotFoundError", "FileNotFoundException"), NOT_A_SOLUTION)
        by_exception |= known.by_exception
        situations = [
            Situation(
                self._when(name),
                self._holds(name),
                mistakes[entry["mistake"]] if "mistake" in entry else None,
                entry.get("answers", False),
            )
            for name, entry in self.words.section("situations").items()
        ]
        return Catalogue(
            rules={rule: Text(*pair) for rule, pair in self.words.section("rules").items()},
            mistakes=list(dict.fromkeys([*mistakes.values(), *by_exception.values()])),
            suite_file=self.words.path.with_name("suite.json"),
            mirrors=self.mirrors,
            prospect=self.prospect,
            situations=situations,
            by_exception=by_exception,
            by_ceiling=known.by_ceiling,
            by_first_wrong=known.by_first_wrong,
        )

    def _when(self, situation: str) -> Text:
        return self.words[f"situations.{situation}.when"]

    def _holds(self, situation: str) -> Callable[[Case], bool]:
        return lambda case: situation in self.played(case).noticed

    def _play(self, case: Case) -> Played:
        game = self.rules(case)
        try:
            answer = game.play_out()
        except Illegal as illegal:
            return Played(None, game.noticed, illegal.text)
        game.review()
        return Played(answer, game.noticed)

    def _later_starts(self, case: Case) -> Iterator[Case]:
        """The same game taken up later, with the state of that moment as the input."""
        steps = case.steps or 0
        for left in lower(steps, 1):
            game = self.rules(case.cut(steps - left))
            game.play_out()
            if (later := game.restarted(case.cut(left, skipped=steps - left))) is None:
                return
            yield later
