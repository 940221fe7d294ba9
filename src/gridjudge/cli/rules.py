from collections.abc import Iterator
from typing import Any

from gridjudge.checking.symptoms import STATE_NOT_RESET, SYMPTOMS, SYMPTOMS_OF_A_FUNCTION
from gridjudge.cli import texts
from gridjudge.cli.arguments import problem_argument
from gridjudge.cli.frame import command, option
from gridjudge.core.answers import Returned
from gridjudge.core.mistakes import Mistake, Variant
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.core.text import verbatim
from gridjudge.showing import texts as showing_texts
from gridjudge.showing.blocks import Block, Heading, Listing, Paragraph
from gridjudge.showing.terminal import Terminal


@command("rules", texts.RULES, "rules {problem} --mistakes")
@problem_argument
@option("--mistakes", says=texts.MISTAKES, is_flag=True)
def rules(problem: Problem[Any], mistakes: bool) -> None:
    Terminal().show(_mistakes(problem) if mistakes else _statement(problem))


def _statement(problem: Problem[Any]) -> Iterator[Block]:
    yield from (Heading(problem.title), Paragraph(problem.statement))
    for case in map(problem.read, problem.samples[:1]):
        yield from (
            Heading(texts.EXAMPLE),
            Listing(problem.write(case)),
            Paragraph(texts.ANSWER(answer=problem.expected(case))),
        )


def _mistakes(problem: Problem[Any]) -> Iterator[Block]:
    if catalogue := problem.catalogue():
        for mistake in catalogue.mistakes:
            faults = [variant for variant in catalogue.faults if variant.mistake is mistake]
            if faults or not mistake.variants:
                yield from _mistake(mistake, faults, catalogue.suite)
    for mistake in (
        SYMPTOMS + SYMPTOMS_OF_A_FUNCTION if isinstance(problem.shape, Returned) else (*SYMPTOMS, STATE_NOT_RESET)
    ):
        yield from (*_heading(mistake), Paragraph(mistake.says))


def _heading(mistake: Mistake) -> Iterator[Block]:
    yield Heading(verbatim(mistake.id))
    if mistake.title:
        yield Paragraph(mistake.title, "title")


def _mistake(mistake: Mistake, faults: list[Variant], suite: Suite) -> Iterator[Block]:
    """A mistake with its variants, and the smallest input that shows one of them."""
    yield from (*_heading(mistake), Paragraph(showing_texts.THE_RULE(says=mistake.says), "strong"))
    yield from (Paragraph(verbatim(f"- {does}")) for does in dict.fromkeys(str(one.does) for one in faults))
    if exposures := [(at, got) for one in faults for at, got in suite.wrong[one.id].items() if got]:
        at, got = min(exposures)
        yield Paragraph(texts.SMALLEST_INPUT(expected=suite.answers[at], got=got), "quiet")
        yield Listing(suite.inputs[at])
