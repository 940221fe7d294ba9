"""Inputs for the mutants of a problem's example that the rest of its suite lets through."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gridjudge.authoring.budget import Budget
from gridjudge.authoring.mutants import Mutant, mutants_of
from gridjudge.authoring.original import Original
from gridjudge.authoring.trials import Trial, legal_trials, shrunk, trial_of
from gridjudge.core.mistakes import Catalogue
from gridjudge.core.problem import Problem

_FIRST_BATCH = 4
_MIRRORS = 4


def survivors(solution: Original, mutants: list[Mutant], trials: list[Trial], budget: Budget) -> list[Mutant]:
    """The mutants that fail none of the trials that there was time for. Most fall to the first few."""
    for batch in budget.within(_batches(trials), at_least=1):
        tried = list(budget.within(mutants, at_least=len(mutants) if batch[0] is trials[0] else 0))
        mutants = [one for one in tried if not solution.first_failure(one, batch)] + mutants[len(tried) :]
    return mutants


def against_mutants(
    problem: Problem[Any],
    catalogue: Catalogue[Any],
    solution: Original,
    known: list[Trial],
    others: list[Trial],
    budget: Budget,
) -> list[Trial]:
    """Small cases like the `others` for the mutants that pass the `known` ones, with their mirror images."""
    mutants = [mutant for mutant in mutants_of(solution.tree) if not mutant.is_held_out]
    mutants, found = survivors(solution, mutants, known, budget.share(0.6)), list[Trial]()
    for batch in budget.within(_batches(others)):
        for mutant in budget.within(list(mutants)):
            if mutant in mutants and (trial := solution.first_failure(mutant, batch)):
                small = _smallest_failing(problem, solution, mutant, trial, budget.share(0.1))
                mirrors = legal_trials(problem, islice(catalogue.mirrors(small.case), _MIRRORS))
                found += [small, *(mirror for mirror in mirrors if not mirror.rare)]
                mutants = [one for one in mutants if one is not mutant and not solution.fails(one, small)]
    return found


def _smallest_failing(problem: Problem[Any], solution: Original, mutant: Mutant, trial: Trial, budget: Budget) -> Trial:
    small = shrunk(problem, trial.case, lambda case: solution.fails(mutant, trial_of(problem, case)), budget)
    return trial_of(problem, small)


def _batches(trials: list[Trial]) -> Iterator[list[Trial]]:
    start, length = 0, _FIRST_BATCH
    while batch := trials[start : start + length]:
        yield batch
        start, length = start + length, min(2 * length, 64)
