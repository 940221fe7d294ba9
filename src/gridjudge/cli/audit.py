from typing import Any

import click

from gridjudge.checking.audit import unexposed_variants
from gridjudge.cli import texts
from gridjudge.cli.arguments import PATH, problem_argument
from gridjudge.cli.folders import read_tests
from gridjudge.cli.frame import command
from gridjudge.core.errors import CannotCheck, InputError
from gridjudge.core.problem import Problem
from gridjudge.showing.terminal import Terminal


@command("audit", texts.AUDIT, "audit {problem} test")
@problem_argument
@click.argument("folder", metavar="DIR", type=PATH)
def audit(problem: Problem[Any], folder: str) -> None:
    catalogue = problem.catalogue()
    if catalogue is None:
        raise CannotCheck(texts.NO_CATALOGUE(name=problem.name))
    cases = read_tests(problem, folder)
    if not cases:
        raise InputError(texts.NO_TESTS(folder=folder))
    missed, terminal = unexposed_variants(problem, catalogue, cases), Terminal()
    total = len(catalogue.faults)
    terminal.say(texts.AUDITED(tests=len(cases), caught=total - len(missed), total=total), "bold")
    for mistake in catalogue.mistakes:
        if through := [variant for variant in missed if variant.mistake is mistake]:
            terminal.say()
            known = sum(variant.mistake is mistake for variant in catalogue.faults)
            terminal.say(texts.LET_THROUGH(id=mistake.id, missed=len(through), total=known), "yellow")
            for does in dict.fromkeys(str(variant.does) for variant in through):
                terminal.say(f"- {does}")
