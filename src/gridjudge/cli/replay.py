import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import PATH, force_option, input_argument, open_option, problem_argument, read_case
from gridjudge.cli.frame import Misuse, command, option
from gridjudge.cli.outputs import page_path, refuse_own_input, save_page
from gridjudge.core.errors import InputError
from gridjudge.core.game import Step
from gridjudge.core.problem import Problem
from gridjudge.showing.page import replay_page
from gridjudge.showing.terminal import Terminal


@command("replay", texts.REPLAY, "replay {problem} input.txt --step 2-3")
@problem_argument
@input_argument
@option("--step", says=texts.STEP, metavar="N|A-B")
@option("--json", "as_json", says=texts.REPLAY_JSON, is_flag=True)
@option("--html", says=texts.HTML, metavar="FILE", type=PATH)
@open_option
@force_option
def replay(
    problem: Problem[Any], file: str, step: str | None, as_json: bool, html: str | None, open_page: bool, force: bool
) -> None:
    first, last = (0, None) if step is None else _range(step)
    refuse_own_input(html, [file])
    page = page_path(html, open_page, force)
    case = read_case(problem, file)
    if page:
        game = problem.rules(case)
        steps = _existing(problem, case, game.steps(first, last))
        save_page(page, replay_page(problem, case, problem.view(game), steps), open_page)
    game = problem.rules(case)
    if as_json:
        for one in game.steps() if step is None else _existing(problem, case, game.steps(first, last)):
            print(json.dumps(one._asdict()))
    elif not page:
        terminal = Terminal()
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
