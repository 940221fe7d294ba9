"""The first wrong step, as a solution's variables or its answer show it."""

from collections.abc import Iterator

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.findings import Findings
from gridjudge.core.answers import Difference
from gridjudge.core.game import Step
from gridjudge.core.scene import View
from gridjudge.core.text import Text
from gridjudge.showing import texts
from gridjudge.showing.blocks import Block, Heading, Paragraph
from gridjudge.showing.parting import Comparison
from gridjudge.showing.quoting import boards
from gridjudge.watching.sighting import Departure


def tell_departure(findings: Findings, failure: Outcome, departure: Departure) -> Iterator[Block]:
    view, step = findings.problem.view(findings.problem.rules(failure.case)), departure.step
    yield Heading(texts.FIRST_WRONG_STEP(step=moment_of(departure, view)))
    yield from map(Paragraph, view.tell(step) or ([texts.ALREADY_OVER] if step.step else []))
    held = view.with_wrong_marked(view.draw(Step(step.step, [], departure.held)), departure.differing)
    yield from boards([(texts.BY_THE_RULES, view.draw(step)), (texts.YOURS, held._replace(tally=None))])
    yield Paragraph(_what_should_be(departure, view), "strong")
    yield Paragraph(
        texts.HOLDS_AND_WRITTEN(holds=_what_is_held(departure), written=_where_written(departure)), "strong"
    )
    if departure.choice:
        yield Paragraph(departure.choice)


def moment_of(departure: Departure, view: View) -> Text:
    heading = view.heading(departure.step.step) if departure.step.step else texts.START
    return texts.STEP_AND_PHASE(step=heading, when=departure.phase.when) if departure.phase else heading


def _what_should_be(departure: Departure, view: View) -> Text:
    if departure.flag:
        should = texts.SHOULD_BE_THERE if departure.expected else texts.SHOULD_NOT_BE_THERE
    else:
        should = texts.SHOULD_BE_NONE if departure.expected is None else texts.SHOULD_BE
    when = texts.AFTER_IT if departure.step.step else texts.BEFORE_ANY_STEP
    if departure.phase:
        when = texts.AT_THE_END(step=view.heading(departure.step.step))
    return should(
        when=when, what=departure.described, expected=_spelt(_as_stated(departure.expected, departure), departure)
    )


def _what_is_held(departure: Departure) -> Text:
    got, stored = _as_stated(departure.got, departure), departure.stored
    if departure.is_lettered and got is not None:
        return texts.HOLDS(variable=departure.variable, got=_spelt(got, departure), stored=_spelt(got, departure))
    if departure.flag:
        holds = texts.HOLDS if stored is not None else texts.HAS_IT if got else texts.LACKS_IT
    elif departure.is_counted:
        holds = texts.HOLDS_SO_MANY
    elif got is None or stored is None:
        holds = texts.HOLDS_NOTHING
    else:
        holds = texts.HOLDS if got == stored else texts.HOLDS_COUNTED_OTHERWISE
    return holds(
        variable=departure.variable, got=got, stored=stored, first=departure.counted_from + (stored or 0) - (got or 0)
    )


def _as_stated(value: int | None, departure: Departure) -> int | None:
    return None if value is None else value - 1 + departure.counted_from


def _spelt(value: int | None, departure: Departure) -> object:
    return repr(chr(value)) if departure.is_lettered and value in range(ord(" "), ord("~") + 1) and value else value


def _where_written(departure: Departure) -> Text | str:
    if not departure.lines:
        return "" if departure.lines is None else texts.NEVER_WRITTEN
    is_removed = departure.stored is None and not departure.got
    return (texts.REMOVED_AT if is_removed else texts.WRITTEN_AT)(lines=departure.lines[-1])


def tell_wrong_item(findings: Findings, failure: Outcome, difference: Difference) -> Iterator[Block]:
    """The step whose item of the answer is the first wrong one. The fault itself may lie in an earlier step."""
    game = findings.problem.rules(failure.case)
    view = findings.problem.view(game)
    *_, step = game.steps(0, difference.step)
    yield Heading(texts.ANSWER_FIRST_DIFFERS(step=view.heading(difference.step)))
    yield from map(Paragraph, view.tell(step) if step.step == difference.step else [texts.ALREADY_OVER])
    if not (scene := view.draw(step)).is_blank():
        yield from boards([(texts.BY_THE_RULES, scene), *Comparison(findings, failure).mistaken_at(step.step)])
    said = texts.ITEM_MISSING if difference.got is None else texts.ITEM_DIFFERS
    yield Paragraph((texts.ITEM_TOO_MANY if difference.expected is None else said)(**difference._asdict()), "strong")
