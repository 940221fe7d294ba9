import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import PATH, InRange, cases_in, force_option, input_argument, open_option, problem_argument
from gridjudge.cli.frame import Misuse, command, option, warn
from gridjudge.cli.outputs import page_path, refuse_own_input, save_page
from gridjudge.core.errors import InputError
from gridjudge.core.exam import MOST_CASES
from gridjudge.core.game import Step
from gridjudge.core.problem import Problem
from gridjudge.showing.page import replay_page
from gridjudge.showing.terminal import Terminal


@command("replay", texts.REPLAY, "replay {problem} input.txt --step 2-3")
@problem_argument
@input_argument
@option("--step", says=texts.STEP, metavar="N|A-B")
@option("--case", "number", says=texts.CASE, metavar="N", type=InRange(int, 1, MOST_CASES))
@option("--json", "as_json", says=texts.REPLAY_JSON, is_flag=True)
@option("--html", says=texts.HTML, metavar="FILE", type=PATH)
@open_option
@force_option
def replay(
    problem: Problem[Any], file: str, step: str | None, number: int | None, as_json: bool, **paging: Any
) -> None:
    first, last = (0, None) if step is None else _range(step)
    refuse_own_input(paging["html"], [file])
    page = page_path(paging["html"], paging["open_page"], paging["force"])
    cases = dict(enumerate(cases_in(problem, file)[0], 1))
    if number is not None:
        if number not in cases:
            raise InputError(texts.NO_SUCH_CASE(count=len(cases)))
        cases = {number: cases[number]}
    if page:
        game = problem.rules(case := next(iter(cases.values())))
        steps = _existing(problem, case, game.steps(first, last))
        save_page(page, replay_page(problem, case, problem.view(game), steps), paging["open_page"])
        if len(cases) > 1:
            warn(texts.ONLY_THE_FIRST_CASE(count=len(cases)))
    for at, case in cases.items():
        game = problem.rules(case)
        if as_json:
            for one in game.steps() if step is None else _existing(problem, case, game.steps(first, last)):
                print(json.dumps(one._asdict() | ({"case": at} if len(cases) > 1 else {})))
        elif not page:
            terminal = Terminal()
            if len(cases) > 1:
                terminal.say("\n" * (at > 1) + f"#{at}", "bold reverse")
            terminal.replay(problem.view(game), _existing(problem, case, game.steps(first, last)))
            if last is None:
                terminal.say()
                terminal.say(texts.ANSWER(answer=problem.write_answer(game.answer())), "bold")


def _range(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:(-|~|:|\.\.)\s*(\d{1,9})?)?\s*", text)
    if not found or int(found[3] or found[1]) < int(found[1]):
        raise Misuse(texts.BAD_VALUE(name="--step", wanted=texts.STEP_FORMS))
    return int(found[1]), int(found[3]) if found[3] else None if found[2] else int(found[1])


def _existing(problem: Problem[Any], case: Any, steps: Iterator[Step]) -> Iterator[Step]:
    """The steps, unless the game is over before the first of them."""
    first = next(steps, None)
    if first is None:
        raise InputError(texts.NO_SUCH_STEP(steps=sum(1 for _ in problem.rules(case).play())))
    return chain([first], steps)
