"""What any program can get wrong, whatever the problem: printing too much or nothing, and not ending."""

from collections.abc import Iterator, Sequence
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.examiner import Outcome
from gridjudge.checking.variants import LEAST_EVIDENCE
from gridjudge.core.answers import Returned
from gridjudge.core.mistakes import Mistake
from gridjudge.core.problem import Problem
from gridjudge.core.reading import clipped
from gridjudge.core.text import Text

_LEAST_SHARE_PADDED = 0.8
_LEAST_ALIKE = 20
_NO_VALUE = ("None", "undefined", "null")

EXTRA_OUTPUT = Mistake("extra-output", "", texts.EXTRA_OUTPUT_RULE, title=texts.EXTRA_OUTPUT_TITLE)
NO_OUTPUT = Mistake("no-output", "", texts.NO_OUTPUT_RULE, title=texts.NO_OUTPUT_TITLE)
TOO_SLOW = Mistake("too-slow", "", texts.TOO_SLOW_RULE, title=texts.TOO_SLOW_TITLE)
WRONG_TYPE = Mistake("wrong-type", "", texts.WRONG_TYPE_RULE, title=texts.WRONG_TYPE_TITLE)
SAME_ANSWER = Mistake("same-answer", "", texts.SAME_ANSWER_RULE, title=texts.SAME_ANSWER_TITLE)
STATE_NOT_RESET = Mistake("state-not-reset", "", texts.STATE_NOT_RESET_RULE, title=texts.STATE_NOT_RESET_TITLE)
SYMPTOMS = (EXTRA_OUTPUT, NO_OUTPUT, TOO_SLOW)
SYMPTOMS_OF_A_FUNCTION = (WRONG_TYPE, SAME_ANSWER)


def faults_of_output(problem: Problem[Any], outcomes: Sequence[Outcome]) -> Iterator[tuple[Mistake, Text, Outcome]]:
    """Each with the first of the outcomes that shows it best."""
    shape, returns = problem.shape, problem.function is not None
    finished = [outcome for outcome in outcomes if outcome.verdict in ("passed", "wrong-answer")]
    failed = [outcome for outcome in finished if outcome.failed]
    if finished and all(one.failed and (not one.got or (returns and one.got in _NO_VALUE)) for one in finished):
        yield NO_OUTPUT, (texts.RETURNS_NOTHING if returns else texts.PRINTS_NOTHING)(count=len(finished)), finished[0]
    elif isinstance(shape, Returned) and (odd := [one for one in outcomes if _is_odd(shape, one.answer)]):
        yield WRONG_TYPE, texts.WRONG_TYPE(kind=shape.described()), odd[0]
    elif isinstance(shape, Returned) and len(failed) >= _LEAST_ALIKE and len({one.got for one in finished}) == 1:
        yield SAME_ANSWER, texts.SAME_ANSWER(got=clipped(failed[0].got), count=len(finished)), failed[0]
    noisy = [outcome for outcome in outcomes if outcome.has_extra_output]
    otherwise_right = [outcome for outcome in noisy if outcome.answer == outcome.expected or outcome.has_right_line]
    # A wrong list holds the right one now and then. A debug print of bare numbers does so all the time.
    padded = [outcome for outcome in outcomes if outcome.extra == "maybe"]
    # One line that never holds the answer is printed in its place, not beside it.
    if sum("\n" in outcome.got for outcome in noisy) >= LEAST_EVIDENCE or otherwise_right:
        yield EXTRA_OUTPUT, texts.EXTRA_OUTPUT, (noisy if noisy[0] is outcomes[0] else otherwise_right or noisy)[0]
    elif len(padded) >= max(LEAST_EVIDENCE, _LEAST_SHARE_PADDED * len(outcomes)):
        yield EXTRA_OUTPUT, texts.EXTRA_OUTPUT, padded[0]


def _is_odd(shape: Returned, answer: str | None) -> bool:
    """No value at all is seldom a matter of type: more often a search has come to nothing."""
    return answer is not None and answer not in _NO_VALUE and not shape.fits(answer)
