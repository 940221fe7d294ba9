"""Every sentence can be said in both languages, and every scene can be drawn."""

import re
from itertools import islice
from random import Random

from gridjudge.checking.cases import fixed_cases
from gridjudge.core.locale import LOCALES
from gridjudge.problems import BUILT_IN
from gridjudge.showing import boards
from gridjudge.showing.page import SIGNATURE, replay_page
from tests.conformance.registry import each_problem, generated
from tests.support import effort, some

_MOST_STEPS = 15


def assert_said(problem, texts):
    """A package from outside may speak English alone."""
    for english, korean in {tuple(text.say(locale) for locale in ("en", "ko")) for text in texts if text}:
        assert all(said.strip() and not re.search(r"\bNone\b|Text\(| at 0x", said) for said in (english, korean))
        if problem.name in BUILT_IN:
            assert re.search("[가-힣]", korean) or not re.search("[a-z]{2}", english), english
            assert korean.encode("cp949", "replace").decode("cp949") == korean


def steps_of(problem):
    """The fixed cases are mined for rare events, so they reach sentences that generated ones seldom do."""
    small = [case for case in fixed_cases(problem) if len(problem.write(case)) < 400]
    for case in [*some(small, 12), *generated(problem, effort(4, 20), 0.4)]:
        game = problem.rules(case)
        view = problem.view(game)
        yield from ((case, view, step) for step in islice(game.steps(0), _MOST_STEPS))


@each_problem()
def test_the_statement_and_the_mistakes_are_said(problem):
    assert_said(problem, [problem.title, problem.statement])
    if catalogue := problem.catalogue():
        assert_said(problem, [*catalogue.rules.values(), *(mistake.says for mistake in catalogue.mistakes)])
        assert_said(problem, [*(one.does for one in catalogue.variants), *(one.when for one in catalogue.situations)])


@each_problem()
def test_every_step_is_told(problem):
    for case, view, step in steps_of(problem):
        about_the_case = [problem.summary(case), problem.rarity(case), *dict(view.legend).values()]
        assert_said(problem, [view.heading(step.step), *view.tell(step)] if step.step else about_the_case)


@each_problem()
def test_every_scene_stays_on_its_board(problem):
    for case, view, step in steps_of(problem):
        scene = view.draw(step)
        if lattice := scene.lattice:
            ends = [(bar.x + (not bar.upright), bar.y + bar.upright) for bar in lattice.bars]
            points = [*ends, *(bar[:2] for bar in lattice.bars)]
            assert all(lattice.left <= x <= lattice.right and 0 <= y <= lattice.top for x, y in points)
            assert len(boards.draw(scene, 1000)) > lattice.top
            assert_said(problem, [scene.tally])
            continue
        (columns,), rows = set(map(len, scene.tiles)), len(scene.tiles)
        cells = [mark.cell for mark in scene.marks] + [cell for trail in scene.trails for cell in trail.cells]
        for (row, column), height, width, *_ in scene.shapes():
            cells += [(row, column), (row + height - 1, column + width - 1)]
        assert all(0 <= row < rows and 0 <= column < columns for row, column in cells), problem.write(case)
        assert list(map(len, scene.labels())) == [rows, columns]
        assert len(boards.draw(scene, 1000)) > rows
        assert_said(problem, [scene.tally, *(tile.note for tile in scene.tiles[0])])


@each_problem()
def test_the_largest_board_fits_a_page(problem):
    for case in some([*problem.edge_cases(), problem.generate(Random(0), 1)], 2):
        game = problem.rules(case)
        assert replay_page(problem, case, problem.view(game), game.steps(0, 2)).startswith(SIGNATURE)


@each_problem()
def test_the_commands_speak_both_languages(problem, cli, write):
    (case,) = map(problem.read, problem.samples[:1]) if problem.samples else generated(problem, 2, 0)[:1]
    path = write("in.txt", problem.write(case))
    assert cli("solve", problem.name, path) == (0, problem.expected(case) + "\n", "")
    for locale in LOCALES:
        for arguments in (["rules"], ["replay", path], ["validate", path]):
            status, out, err = cli(arguments[0], problem.name, *arguments[1:], "--lang", locale)
            assert (status, bool(out), err) == (0, True, "")
