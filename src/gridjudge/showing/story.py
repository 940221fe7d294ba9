"""Findings, told in order: the verdict, the input, the first wrong step, the mistakes, the checklist."""

from collections.abc import Iterator
from typing import Any

from gridjudge.checking.diagnose import Named
from gridjudge.checking.examiner import Outcome
from gridjudge.checking.findings import MAY_ACCEPT, Findings
from gridjudge.core.answers import Returned
from gridjudge.core.game import Game
from gridjudge.core.mistakes import answer_by
from gridjudge.core.problem import Problem
from gridjudge.core.scene import Scene
from gridjudge.core.text import Text, verbatim
from gridjudge.showing import texts
from gridjudge.showing.blocks import Block, Boards, Checklist, Heading, Listing, Paragraph
from gridjudge.showing.quoting import SHOWN_WIDTH, excerpt, source_lines
from gridjudge.showing.wrong_step import tell_departure, tell_wrong_item

_SHOWN_WARNING_INPUT = 400
_WEB_SPACES = "\xa0\u3000\u200b"
_OUT_OF_INPUT = ("EOFError", "NoSuchElementException")


def tell(findings: Findings) -> Iterator[Block]:
    if findings.failure:
        yield from _failure(findings, findings.failure)
    elif findings.verdict == "passed":
        yield Paragraph(texts.PASSED(cases=findings.cases, seed=findings.seed), "good")
        yield Paragraph(texts.EVIDENCE_NOT_PROOF, "quiet")
    else:
        yield Paragraph(texts.VERDICTS[findings.verdict], "bad" if findings.verdict == "compile-error" else "warning")
        yield Paragraph(findings.reason or verbatim(""))
        yield from source_lines(findings, [findings.reason_line] if findings.reason_line else [])
        if findings.source and set(findings.source.line(findings.reason_line or 0)) & set(_WEB_SPACES):
            yield Paragraph(texts.WEB_SPACES)
    yield from _warnings(findings)


def _warnings(findings: Findings) -> Iterator[Block]:
    for name, caution in findings.warnings.items():
        if name == MAY_ACCEPT:  # told beside the failure, since it changes how all the rest is read
            continue
        yield Heading(texts.WARNING)
        yield Paragraph(caution.text, "warning")
        if name == "undefined-behaviour" and findings.sanitizer and findings.sanitizer.line:
            yield from source_lines(findings, [findings.sanitizer.line])
        if caution.input and not (findings.failure and caution.input == findings.failure.text):
            short = len(caution.input) <= _SHOWN_WARNING_INPUT
            yield Listing(caution.input, copyable=True) if short else Paragraph(texts.INPUT_IN_JSON, "quiet")


def _failure(findings: Findings, failure: Outcome) -> Iterator[Block]:
    problem = findings.problem
    yield Paragraph(texts.FAILED(verdict=texts.VERDICTS[findings.verdict], case=findings.cases), "bad")
    shrunk = findings.found and findings.found.text != failure.text
    yield Paragraph(
        texts.SHRUNK(size=problem.summary(findings.found.case)) if findings.found and shrunk else texts.THE_INPUT
    )
    yield Listing(failure.text, copyable=True)
    yield from _what_happened(findings, failure)
    if caution := findings.warnings.get(MAY_ACCEPT):
        yield Paragraph(caution.text, "warning")
    yield from (Paragraph(hint, "quiet") for hint in _hints(findings, failure))
    if findings.departure:
        yield from tell_departure(findings, failure, findings.departure)
        if findings.sighting and findings.sighting.note:
            yield Paragraph(findings.sighting.note, "quiet")
    else:
        yield from _without_a_departure(findings, failure)
    yield from _diagnosis(findings, failure)


def _without_a_departure(findings: Findings, failure: Outcome) -> Iterator[Block]:
    if difference := findings.first_wrong_item:
        yield from tell_wrong_item(findings.problem, failure, difference)
    if findings.sighting and findings.sighting.note and not findings.sighting.departure:
        yield Paragraph(findings.sighting.note, "strong" if findings.sighting.state_is_right else "quiet")
    elif failure.verdict == "wrong-answer" and not difference:
        yield from _endings(findings, failure)


def _what_happened(findings: Findings, failure: Outcome) -> Iterator[Block]:
    limits, crash = findings.limits, findings.crash
    if failure.verdict == "wrong-answer":
        yield from _answers(failure, returns=findings.problem.function is not None)
        return
    if failure.verdict == "time-limit":
        waited = failure.run.waited
        yield Paragraph(
            texts.WAITED(seconds=limits.wall_seconds) if waited else texts.OUT_OF_TIME(seconds=limits.seconds), "strong"
        )
    elif failure.verdict == "memory-limit":
        yield Paragraph(texts.OUT_OF_MEMORY(memory=limits.memory_mb), "strong")
    elif failure.verdict == "output-limit":
        yield Paragraph(texts.TOO_MUCH_OUTPUT(limit=limits.output_mb), "strong")
    if failure.is_exhausted:
        yield Paragraph(texts.LIMITS_ARE_OURS, "quiet")
    if crash:
        what = f"{crash.name}: {crash.detail}" if crash.detail else crash.name
        yield Paragraph(
            texts.CRASHED_AT(what=what, line=crash.line) if crash.line else texts.CRASHED(what=what), "strong"
        )
        yield from source_lines(findings, [crash.line] if crash.line else [])
        if crash.name in _OUT_OF_INPUT and not findings.problem.function:
            yield Paragraph(texts.MAY_READ_TOO_MUCH, "quiet")
        if not crash.line and failure.run.errors.strip():
            yield Listing(excerpt(failure.run.errors))
    yield Paragraph(texts.RIGHT_ANSWER(expected=failure.expected))


def _hints(findings: Findings, failure: Outcome) -> Iterator[Text]:
    """For a program that gives no answer at all, the usual causes."""
    problem = findings.problem
    if findings.source and not findings.source.text.strip():
        yield texts.EMPTY_FILE
    elif problem.function and failure.verdict == "wrong-answer" and failure.got in ("None", "undefined", "null"):
        yield texts.RETURN_IT
    elif isinstance(shape := problem.shape, Returned) and failure.answer and not shape.fits(failure.answer):
        yield texts.WRONG_TYPE(kind=shape.described())
    elif not problem.function and failure.verdict == "wrong-answer" and not failure.got and findings.cases == 1:
        yield texts.CALL_IT  # one that passed a case was called
    elif _fails_on_the_sample(findings) and not (findings.diagnosis.named or findings.departure):
        said = texts.FUNCTION_FAILS_ON_SAMPLE if problem.function else texts.FAILS_ON_SAMPLE
        yield said(title=problem.title, name=problem.name)


def _fails_on_the_sample(findings: Findings) -> bool:
    return bool(findings.found and findings.found.case in map(findings.problem.read, findings.problem.samples[:1]))


def _answers(outcome: Outcome, *, returns: bool) -> Iterator[Block]:
    if not outcome.got:
        yield Paragraph((texts.NO_RETURN if returns else texts.NO_OUTPUT)(expected=outcome.expected), "strong")
    elif "\n" not in outcome.got + outcome.expected and len(outcome.got) <= SHOWN_WIDTH:
        yield Paragraph(texts.EXPECTED_GOT(expected=outcome.expected, got=outcome.got), "strong")
    else:
        yield from (
            Paragraph(texts.EXPECTED),
            Listing(outcome.expected),
            Paragraph(texts.GOT),
            Listing(excerpt(outcome.got)),
        )
    if outcome.has_extra_output and outcome.answer == outcome.expected:
        yield Paragraph(texts.RIGHT_AMONG_EXTRA, "strong")
    elif outcome.has_right_line:
        yield Paragraph(texts.RIGHT_ON_A_LINE, "strong")


def _endings(findings: Findings, failure: Outcome) -> Iterator[Block]:
    """Where variables are not watched: how the game ends by the rules, and how it ends with the named mistake."""
    problem = findings.problem
    scenes = [(texts.BY_THE_RULES, _last_scene(problem, problem.rules(failure.case)))]
    for named in findings.diagnosis.named:
        if named.variant and _accounts_for(problem, named, failure):
            scenes.append((texts.WITH_THE_MISTAKE, _last_scene(problem, named.variant.rules(failure.case))))
            break
    if not scenes[0][1].is_blank():
        yield Boards(scenes)


def _last_scene(problem: Problem[Any], game: Game[Any]) -> Scene:
    *_, last = game.steps(0)
    return problem.view(game).draw(last)


def _accounts_for(problem: Problem[Any], named: Named, outcome: Outcome) -> bool:
    if named.evidence.text == outcome.text:
        return True
    wrong = outcome.answer not in (None, outcome.expected)
    return bool(named.variant and wrong and answer_by(problem, named.variant.rules, outcome.case) == outcome.answer)


def _diagnosis(findings: Findings, failure: Outcome) -> Iterator[Block]:
    diagnosis, catalogue = findings.diagnosis, findings.problem.catalogue()
    for named in diagnosis.named:
        yield Heading(texts.MISTAKE(id=named.mistake.id))
        yield Paragraph(named.does, "strong")
        yield Paragraph(texts.THE_RULE(says=named.mistake.says) if named.mistake.rule else named.mistake.says)
        if not _accounts_for(findings.problem, named, failure):
            evidence = named.evidence
            got = evidence.answer or (
                excerpt(evidence.got) if evidence.verdict == "wrong-answer" else texts.VERDICTS[evidence.verdict]
            )
            yield Paragraph(texts.ALSO_SEEN_ON(expected=evidence.expected, got=got), "quiet")
            yield Listing(evidence.text, copyable=True)
            if rarity := findings.problem.rarity(evidence.case):
                yield Paragraph(texts.RARE_EVIDENCE(rarity=rarity), "quiet")
    if catalogue and not diagnosis.named:
        yield Heading(texts.MISTAKES)
        yield Paragraph(texts.NO_KNOWN_MISTAKE)
    elif diagnosis.named and not diagnosis.explains_all:
        yield Paragraph(texts.MORE_FAULTS, "quiet")
    yield from (Paragraph(pattern) for pattern in diagnosis.patterns)
    if catalogue and diagnosis.rules:
        yield Heading(texts.RULES)
        yield Checklist([(catalogue.rules[rule], status) for rule, status in diagnosis.rules.items()])
