"""How many mutants a suite fails, among those that it was not mined against."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.budget import Budget, confined
from gridjudge.authoring.mutants import Mutant, mutants_of
from gridjudge.authoring.original import Original
from gridjudge.authoring.trials import Trial, given_cases, legal_trials, neighbour, varied_cases
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem

BAR = 0.98
SECONDS = 30.0
_MOST_INPUTS = 20_000


@dataclass(frozen=True)
class Score:
    """`missed` mutants pass the suite and fail another input. `unexposed` ones pass `inputs` others as well.

    Of those that `failed`, the `blatant` ones fail a sample.
    """

    failed: int
    blatant: int
    missed: list[str]
    unexposed: list[str]
    inputs: int

    @property
    def wrong(self) -> int:
        return self.failed + len(self.missed)

    @property
    def share(self) -> float:
        return self.failed / self.wrong


def score(problem: Problem[Any], path: Path | None = None, seed: int = 0, seconds: float = SECONDS) -> Score:
    """Score the fixed cases on a right Python file's mutants. `seconds` are for the search that follows them."""
    if (path := path or problem.example) is None:
        raise InputError(texts.NO_EXAMPLE(name=problem.name))
    solution, suite = Original(problem, path), _fixed_trials(problem)
    mutants = _fresh_mutants(problem, solution)
    with confined():
        solution.prove_all(suite)
        suite.sort(key=solution.prove)
        samples = list(legal_trials(problem, map(problem.read, problem.samples)))
        subtle = [mutant for mutant in mutants if not solution.first_failure(mutant, samples)]
        passing = _passing(solution, subtle, suite)
        unexposed, inputs = _unexposed(problem, solution, passing, suite, Random(f"score {seed}"), Budget(seconds))
    if len(unexposed) == len(mutants):
        raise InputError(texts.NO_MUTANTS(path=path))
    missed = [mutant.summary for mutant in passing if mutant not in unexposed]
    failed, blatant = len(mutants) - len(passing), len(mutants) - len(subtle)
    return Score(failed, blatant, missed, [mutant.summary for mutant in unexposed], inputs)


def _fixed_trials(problem: Problem[Any]) -> list[Trial]:
    catalogue = problem.catalogue()
    mined = catalogue.suite.inputs + catalogue.suite.extra if catalogue and catalogue.suite_file.exists() else []
    return list(legal_trials(problem, [*given_cases(problem), *map(problem.read, mined)]))


def _fresh_mutants(problem: Problem[Any], solution: Original) -> list[Mutant]:
    was_mined = problem.example is not None and problem.example.read_bytes() == solution.path.read_bytes()
    return [mutant for mutant in mutants_of(solution.tree) if mutant.is_held_out or not was_mined]


def _passing(solution: Original, mutants: list[Mutant], suite: list[Trial]) -> list[Mutant]:
    order, passing = list(suite), []
    for mutant in mutants:
        if trial := solution.first_failure(mutant, order):
            if suite.index(trial) < 0.9 * len(suite):  # it is likely to fail the next one too, and costs little
                order.insert(0, order.pop(order.index(trial)))
        else:
            passing.append(mutant)
    return passing


def _unexposed(
    problem: Problem[Any], solution: Original, mutants: list[Mutant], suite: list[Trial], random: Random, budget: Budget
) -> tuple[list[Mutant], int]:
    """The mutants that pass generated cases and neighbours of the suite's too, and how many of those there were."""
    generated, tried = islice(varied_cases(problem, random), _MOST_INPUTS // 2), 0
    pairs = ((case, neighbour(problem, random.choice(suite).case, random) if suite else None) for case in generated)
    for trial in budget.within(legal_trials(problem, (case for pair in pairs for case in pair)), at_least=50):
        if not mutants:
            break
        mutants, tried = [mutant for mutant in mutants if not solution.fails(mutant, trial)], tried + 1
    return mutants, tried
