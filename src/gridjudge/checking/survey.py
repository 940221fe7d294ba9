"""A program's outcome on each input of the mined suite."""

import time
from contextlib import aclosing
from random import Random
from typing import Any

from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.core.mistakes import Catalogue

SURVEY_SECONDS = 20.0
_MOST_HANGS = 10


async def survey(examiner: Examiner[Any], catalogue: Catalogue[Any]) -> dict[int, Outcome]:
    """The outcomes by index, smallest first. The inputs are run shuffled, so that a survey cut short is still fair."""
    inputs = catalogue.suite.inputs
    order = Random(0).sample(range(len(inputs)), len(inputs))
    deadline, hangs, outcomes = time.monotonic() + SURVEY_SECONDS, 0, {}
    async with aclosing(examiner.each((examiner.problem.read(inputs[at]) for at in order), hurried=True)) as results:
        for at in order:
            outcome = outcomes[at] = await anext(results)
            hangs += outcome.is_exhausted
            if time.monotonic() > deadline or (hangs > _MOST_HANGS and hangs > len(outcomes) / 4):
                break
    return dict(sorted(outcomes.items()))
