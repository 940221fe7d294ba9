"""Writing copies of a right solution with one known fault each, to measure what a check makes of them."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.budget import confined
from gridjudge.authoring.mutants import Mutant, mutants_of
from gridjudge.authoring.original import Original
from gridjudge.authoring.trials import Trial, legal_trials
from gridjudge.core.errors import CannotCheck
from gridjudge.core.problem import Problem

_WITNESSES = 80
_LARGEST_SCALE = 0.4


def plant(problem: Problem[Any], path: Path, folder: Path, count: int, seed: int = 0) -> list[tuple[Path, str]]:
    """Each new file, and its change. The suite has no say in which are chosen, so they can be used to judge it."""
    solution, random, planted = Original(problem, path), Random(seed), []
    with confined():
        faulty = list(islice(_faulty(problem, solution, random), count))
    files = [folder / f"{path.stem}_{number:02}.py" for number in range(1, len(faulty) + 1)]
    if taken := next((file for file in files if file.exists()), None):
        raise CannotCheck(texts.EXISTS(path=taken))
    for file, mutant in zip(files, faulty, strict=True):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_text(mutant.applied_to(solution.source), encoding="utf-8")
        except OSError as error:
            raise CannotCheck(texts.UNWRITABLE(path=file, cause=error.strerror)) from error
        planted.append((file, mutant.summary))
    return planted


def _faulty(problem: Problem[Any], solution: Original, random: Random) -> Iterator[Mutant]:
    """Mutants with a wrong answer. Those that pass the samples come first, since a learner's would."""
    samples = list(legal_trials(problem, map(problem.read, problem.samples)))
    cases = (problem.generate(random, _LARGEST_SCALE * at / _WITNESSES) for at in range(_WITNESSES))
    witnesses = [trial for trial in legal_trials(problem, cases) if not trial.rare]
    solution.prove_all([*samples, *witnesses])
    mutants, blatant = mutants_of(solution.tree), []
    for mutant in random.sample(mutants, len(mutants)):
        if solution.first_failure(mutant, samples):
            blatant.append(mutant)
        elif _answers_wrongly(solution, mutant, witnesses):
            yield mutant
    yield from (mutant for mutant in blatant if _answers_wrongly(solution, mutant, samples))


def _answers_wrongly(solution: Original, mutant: Mutant, trials: list[Trial]) -> bool:
    failed = solution.first_failure(mutant, trials)
    return failed is not None and solution.output_of(mutant, failed) is not None
