"""Where no variable shows the fault: how the game goes by the rules, beside how it goes wrong."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.findings import Findings
from gridjudge.core.game import Game, Step
from gridjudge.core.mistakes import answer_by
from gridjudge.core.scene import Mark, Scene
from gridjudge.core.text import Text
from gridjudge.showing import texts
from gridjudge.showing.blocks import Block, Heading, Paragraph
from gridjudge.showing.quoting import boards

NewGame = Callable[[], Game[Any]]


class Parting(NamedTuple):
    """The first step that differs, as each game tells it, and the cells where the mistaken one goes its own way."""

    step: int
    told: list[Text]
    marks: list[Mark]


class Comparison:
    """The rules' game on a failing input, and the one that gives the solution's answer, if such a one is known."""

    def __init__(self, findings: Findings, failure: Outcome) -> None:
        self._problem, self._case = findings.problem, failure.case
        self._caption, self._other = _mistaken(findings, failure)
        self.is_a_search = self._problem.watch() is None and failure.verdict == "wrong-answer"

    def by_the_rules(self) -> Game[Any]:
        game = self._problem.rules(self._case)
        if self._other:
            game.keep_close_to(self._other())
        return game

    def parting(self) -> Parting | None:
        """Only for a search. Elsewhere the solution's own variables say where it goes wrong, or nothing does."""
        if not (self._other and self.is_a_search):
            return None
        right, other = self.by_the_rules(), self._other()
        pairs = zip_longest(right.steps(), other.steps())
        if not (steps := next(((a, b) for a, b in pairs if not (a and b and a.state == b.state)), None)):
            return None
        told, told_otherwise = self._told(right, steps[0]), self._told(other, steps[1])
        if list(map(str, told)) != list(map(str, told_otherwise)):
            tellings = ((texts.BY_THE_RULES, told), (self._caption, told_otherwise))
            told = [texts.CAPTIONED(who=who, said=sentence) for who, sentences in tellings for sentence in sentences]
        cells = self._problem.view(other).parting_cells(*steps) if all(steps) else []
        return Parting((steps[0] or steps[1]).step, told, [Mark(cell, "wrong") for cell in cells])

    def tell(self) -> Iterator[Block]:
        view, last = self._problem.view(game := self.by_the_rules()), _last_step(game)
        scenes = [(texts.BY_THE_RULES, view.draw(last))]
        if parting := self.parting():
            yield Heading(texts.PARTING(step=view.heading(parting.step)))
            yield from map(Paragraph, parting.told)
        elif self.is_a_search and not scenes[0][1].is_blank():
            yield Heading(texts.WITNESS)
            yield from map(Paragraph, view.tell(last))
        if self._other:
            scene = self._problem.view(other := self._other()).draw(_last_step(other))
            scenes.append((self._caption, scene._replace(marks=[*scene.marks, *(parting.marks if parting else ())])))
        if not scenes[0][1].is_blank():
            yield from boards(scenes)

    def mistaken_at(self, number: int) -> list[tuple[Text, Scene]]:
        """The mistaken search's scene at this step, if there is one."""
        if not (self._other and self.is_a_search):
            return []
        view = self._problem.view(game := self._other())
        return [(self._caption, view.draw(step)) for step in game.steps(number, number)]

    def _told(self, game: Game[Any], step: Step | None) -> list[Text]:
        return list(self._problem.view(game).tell(step)) if step else [texts.ALREADY_ENDED]


def _last_step(game: Game[Any]) -> Step:
    return deque(game.steps(0), 1)[0]


def _mistaken(findings: Findings, failure: Outcome) -> tuple[Text, NewGame | None]:
    problem, case, answer = findings.problem, failure.case, failure.answer
    if answer is not None and problem.retraced(case, answer):
        return texts.YOUR_ANSWER, lambda: problem.retraced(case, answer) or problem.rules(case)
    variant = findings.headline and findings.headline.variant
    if variant and answer is not None and answer_by(problem, variant.rules, case) == answer:
        return texts.WITH_THE_MISTAKE, lambda: variant.rules(case)
    return texts.WITH_THE_MISTAKE, None
