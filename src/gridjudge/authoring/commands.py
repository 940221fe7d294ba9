"""`python -m gridjudge.authoring mine|score|verify|plant PROBLEM`."""

import math
import os
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from gridjudge.authoring import mining, planting, scoring, texts, verifying
from gridjudge.authoring.errors import described
from gridjudge.core.errors import CannotCheck, GridjudgeError, InputError
from gridjudge.core.printable import harmless
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.problems import find_problem

_QUICK_SECONDS = 9.0
_problem_argument = click.argument("name", metavar="PROBLEM")
_seed_option = click.option("--seed", default=0, help=str(texts.SEED))
_verbose_option = click.option("-v", "--verbose", is_flag=True, help=str(texts.VERBOSE))


def _seconds_option(default: float) -> Callable[[Callable[..., int]], Callable[..., int]]:
    def finite(_: object, __: object, seconds: float) -> float:
        if not math.isfinite(seconds):
            raise click.BadParameter(str(seconds))
        return seconds

    positive = click.FloatRange(0, min_open=True)
    return click.option("--seconds", type=positive, default=default, callback=finite, help=str(texts.SECONDS))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command. Its status is 1 if the problem falls short, 2 for bad usage, and 3 if it could not run."""
    try:
        return int(_commands.main(arguments, "python -m gridjudge.authoring", standalone_mode=False) or 0)
    except click.UsageError as error:
        error.show()
        return 2
    except click.Abort:
        return 130
    except Exception as error:
        if os.environ.get("GRIDJUDGE_DEBUG"):
            raise
        _warn(error if isinstance(error, GridjudgeError) else texts.RAISED(error=described(error)))
        return 2 if isinstance(error, InputError) else 3


@click.group(help=str(texts.ABOUT))
def _commands() -> None:
    pass


@_commands.command(help=str(texts.MINE))
@_problem_argument
@_seed_option
@_seconds_option(mining.SECONDS)
@click.option("--quick", is_flag=True, help=str(texts.QUICK))
@click.option("--fresh", is_flag=True, help=str(texts.FRESH))
@_verbose_option
def mine(name: str, seed: int, seconds: float, quick: bool, fresh: bool, verbose: bool) -> int:
    problem = _problem_named(name)
    path = mining.catalogue_of(problem).suite_file
    earlier = Suite.load(path) if path.exists() and not fresh else None
    mined = mining.mine(problem, seed, _QUICK_SECONDS if quick else seconds, earlier, _warn)
    try:
        mined.suite.save(path)
    except OSError as error:
        raise CannotCheck(texts.UNWRITABLE(path=path, cause=error.strerror)) from error
    suite, covered = mined.suite, mined.features - len(mined.uncovered)
    _say([texts.WROTE(path=path, size=path.stat().st_size // 1000, inputs=len(suite.inputs), extra=len(suite.extra))])
    _say([texts.COVERED(covered=covered, features=mined.features, quantities=len(mined.extremes))])
    _say([texts.AS_RIGHT(count=len(mined.as_right))] if mined.as_right else [])
    if verbose:
        _say(f"  {id}" for id in mined.as_right)
        _say(f"  {quantity}: {value}" for quantity, value in mined.extremes.items())
        _say(texts.UNCOVERED(feature=feature) for feature in mined.uncovered)
    _say([*(texts.RARE_KIND(kind=kind) for kind in mined.rare_kinds), *mined.doubts, *mined.flaws])
    return 1 if mined.flaws else 0


@_commands.command(help=str(texts.SCORE))
@_problem_argument
@click.argument("solution", type=click.Path(path_type=Path), required=False)
@_seed_option
@_seconds_option(scoring.SECONDS)
@_verbose_option
def score(name: str, solution: Path | None, seed: int, seconds: float, verbose: bool) -> int:
    problem = _problem_named(name)
    has_suite = (catalogue := problem.catalogue()) and catalogue.suite_file.exists()
    _warn(texts.MUTATING if has_suite else texts.ONLY_GIVEN)
    result = scoring.score(problem, solution, seed, seconds)
    _say([texts.SCORED(failed=result.failed, wrong=result.wrong, share=result.share, bar=scoring.BAR)])
    _say([texts.BEYOND_SAMPLES(failed=result.failed - result.blatant, wrong=result.wrong - result.blatant)])
    _say(texts.MISSED(mutant=mutant) for mutant in result.missed)
    if result.unexposed:
        _say([texts.DISCOUNTED(count=len(result.unexposed), inputs=result.inputs)])
    if verbose:
        _say(texts.NOT_COUNTED(mutant=mutant) for mutant in result.unexposed)
    return 0 if result.share >= scoring.BAR else 1


@_commands.command(help=str(texts.VERIFY))
@_problem_argument
@_seed_option
@click.option("--thorough", is_flag=True, help=str(texts.THOROUGH))
def verify(name: str, seed: int, thorough: bool) -> int:
    problem = _problem_named(name)
    faults = verifying.verify(problem, seed, thorough)
    _say(faults or [texts.VERIFIED(name=problem.name)])
    return 1 if faults else 0


@_commands.command(help=str(texts.PLANT))
@_problem_argument
@click.argument("solution", type=click.Path(path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--count", type=click.IntRange(1), default=10, help=str(texts.COUNT))
@_seed_option
def plant(name: str, solution: Path, folder: Path, count: int, seed: int) -> int:
    planted = planting.plant(_problem_named(name), solution, folder, count, seed)
    _say([f"{file}  {change}" for file, change in planted] or [texts.NO_MUTANTS(path=solution)])
    return 0 if planted else 1


def _problem_named(name: str) -> Problem[Any]:
    if ":" not in name or "://" in name:
        return find_problem(name)
    try:
        problem = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(texts.NOT_IMPORTABLE(name=name, error=described(error))) from error
    if not isinstance(problem, Problem):
        raise InputError(texts.NOT_A_PROBLEM(name=name))
    return problem


def _say(lines: Iterable[object]) -> None:
    for line in lines:
        click.echo(harmless(str(line)))


def _warn(line: object) -> None:
    click.echo(harmless(str(line)), err=True)
