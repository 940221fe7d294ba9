"""Smaller cases, made by changing whole teams and loops, since a change to one cell of the board is seldom legal."""

from collections.abc import Iterator
from itertools import chain, product

from gridjudge.kit import ahead, lower, manhattan, turned
from gridjudge.problems.tails.case import FEWEST_PEOPLE, TailsCase, Team
from gridjudge.problems.tails.generate import legal
from gridjudge.problems.tails.loops import DETOURS, Loop, bent, bounds, rectangle
from gridjudge.problems.tails.rules import TailsRules

Sketch = tuple[int, int, list[Team]]
"""A side, a number of rounds and teams, which may not be legal together."""


def size(case: TailsCase) -> tuple[int, ...]:
    """A full loop counts most, since it would look like the cause of any failure. `spread` draws loops together."""
    has_full_loop = any(team.fills_loop for team in case.teams)
    people, spread = sum(team.size for team in case.teams), sum(map(sum, case.track)) * (case.count > 1)
    return has_full_loop, case.rounds, case.count, case.side, len(case.track), people, spread


def smaller(case: TailsCase) -> Iterator[TailsCase]:
    yield from (case.cut(rounds) for rounds in lower(case.rounds, 1))
    sketches = chain(
        _later_starts(case), _fewer_teams(case), _turned_boards(case), _smaller_boards(case), _plainer_teams(case)
    )
    yield from filter(None, (legal(*sketch) for sketch in sketches))


def _later_starts(case: TailsCase) -> Iterator[Sketch]:
    """The game taken up later, on a board that is turned and slid so that the balls still meet the same people."""
    side, last = case.side, case.rounds - 1
    for skipped in sorted({last, last - 1, last - last % side, last - last % (4 * side), 1, side}, reverse=True):
        if 0 < skipped <= last:
            game = TailsRules(case.cut(skipped))
            game.play_out()
            quarters, rows = divmod(skipped, side)
            teams = [_turned(team, side, quarters % 4).shifted(-rows, 0) for team in game.standing()]
            yield side, case.rounds - skipped, teams


def _turned(team: Team, side: int, quarters: int) -> Team:
    return team._replace(loop=tuple(turned(cell, (0, 0), side, quarters) for cell in team.loop))


def _turned_boards(case: TailsCase) -> Iterator[Sketch]:
    """The first balls may meet the people that matter from another side."""
    for quarters, rounds in product(range(4), (1, 2) if case.rounds > 2 else ()):
        teams = [_turned(team, case.side, quarters) for team in case.teams]
        top = min(row for team in teams for row, _ in team.loop)
        yield case.side, rounds, [team.shifted(-top, 0) for team in teams]


def _fewer_teams(case: TailsCase) -> Iterator[Sketch]:
    teams = case.teams
    yield from ((case.side, case.rounds, [team]) for team in teams)
    yield from ((case.side, case.rounds, teams[:at] + teams[at + 1 :]) for at in range(len(teams)))


def _smaller_boards(case: TailsCase) -> Iterator[Sketch]:
    """The tracks in each corner. The last ball keeps its edge, and is tried in each lane."""
    (top, left), (bottom, right) = bounds(case.track)
    height, width = bottom - top + 1, right - left + 1
    quarters = (case.rounds - 1) // case.side
    for side in lower(case.side, max(TailsCase.side.least, height, width)):
        for down, across in product({0, side - height}, {0, side - width}):
            teams = [team.shifted(down - top, across - left) for team in case.teams]
            yield from ((side, rounds, teams) for rounds in {quarters * side + 1, (quarters + 1) * side, case.rounds})


def _plainer_teams(case: TailsCase) -> Iterator[Sketch]:
    for at, team in enumerate(case.teams):
        for plainer in chain(_on_shorter_loops(team), _with_fewer_people(team), _nearer_the_corner(team)):
            yield case.side, case.rounds, [*case.teams[:at], plainer, *case.teams[at + 1 :]]


def _nearer_the_corner(team: Team) -> Iterator[Team]:
    (top, left), _ = bounds(team.loop)
    yield from (team.shifted(0, column - left) for column in lower(left, 0))
    yield from (team.shifted(row - top, 0) for row in lower(top, 0))


def _with_fewer_people(team: Team) -> Iterator[Team]:
    for fewer in lower(team.size, FEWEST_PEOPLE):
        yield Team(team.loop, fewer)
        yield Team(team.loop, fewer).advanced(fewer - team.size)


def _on_shorter_loops(team: Team) -> Iterator[Team]:
    """The head stays about where it was, and the loop keeps its last two free cells, or as many as it had."""
    gaps = len(team.loop) - team.size
    for loop in dict.fromkeys(_shorter(team.loop)):
        start = min(range(len(loop)), key=lambda at: manhattan(loop[at], team.loop[0]))
        onwards = loop[start:] + loop[:start]
        people = min(team.size, len(loop) - min(gaps, 2))
        yield Team(onwards, people)
        yield Team((onwards[0], *onwards[:0:-1]), people)


def _shorter(loop: Loop) -> Iterator[Loop]:
    (top, left), (bottom, right) = bounds(loop)
    shapes = [(1, 1), (2, 2), (bottom - top - 1, right - left), (bottom - top, right - left - 1)]
    boxes = (
        rectangle((row, column), (row + down, column + across))
        for down, across in shapes
        if min(down, across) > 1 or down == across == 1
        for row, column in product({top, bottom - down}, {left, right - across})
    )
    bends = (bent(loop, rectangle(cell, ahead(cell, far))) for cell in loop for far in DETOURS if min(far) > 0)
    return (one for one in chain(boxes, bends) if one and len(one) < len(loop))
