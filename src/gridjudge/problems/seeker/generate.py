"""Random cases. Only small boards let the seeker finish its spiral, and only thick woods let runners last so long."""

from random import Random

from gridjudge.kit import DOWN, RIGHT, Cell, every_cell
from gridjudge.problems.seeker.case import SeekerCase
from gridjudge.problems.seeker.rules import SeekerRules

MOST_LISTED = 500
"""Accepted solutions run out of time on thousands of runners and trees."""
_MOST_DRAWN = 150
_TRIED = 14
_SMALL = 9
"""On a larger board the seeker never reaches the corner."""
_CELLS_IN_ALL = 25_000
"""Many solutions build the board anew in each turn, so a large board gets few turns."""
_REACH = 8
"""The seeker stays within five lines of the centre, and stirs nobody who is three more away."""


def most_turns(side: int) -> int:
    return min(SeekerCase.turns.most, _CELLS_IN_ALL // side**2 + 2)


def draft(random: Random, scale: float) -> SeekerCase:
    side = random.choice((5, 5, 5, 5, 7, 7, 9) if scale else (5,))
    if random.random() < scale / 2:
        side = SeekerCase.side.draw(random, scale**3) | 1
    turns = min(SeekerCase.turns.draw(random, scale) + random.randint(0, 10), most_turns(side))
    if random.random() < min(0.5, 8 * scale):
        lap = side**2 - 1
        turns = random.choice((lap, 2 * lap)) + random.choice((0, 0, 1, 2, 3, random.randrange(lap)))
        if turns > most_turns(side) or random.random() < 0.3:
            turns = random.randint(1, min(most_turns(side), 3 * lap))
        if side <= _SMALL and random.random() > scale:
            return _caught_late(random, side, turns)
        return _filled(random, side, turns, random.uniform(0.1, 1), random.uniform(0.3, 0.95))
    woods = random.choice((0, 0.15 + scale)) * random.random()
    return _filled(random, side, turns, random.uniform(0, 0.15 + 3 * scale), woods)


def edge_cases() -> list[SeekerCase]:
    """The largest board with its corners in use, the longest game, and a board that is full."""
    random, side = Random(0), SeekerCase.side.most
    widest = _filled(random, side, most_turns(side), 1, 0.1)
    corners = [(0, 0), (side - 1, side - 1)]
    widest = widest.replace(
        runners=[*((cell, DOWN) for cell in corners), *widest.runners],
        trees=[(cell,) for cell in sorted({*corners, *widest.tree_cells})],
    )
    return [widest, _filled(random, 15, SeekerCase.turns.most, 1, 0.3), _filled(random, 5, SeekerCase.turns.most, 1, 1)]


def squeezed(case: SeekerCase, side: int) -> SeekerCase:
    """The case on a smaller board with the same centre. What would fall off is moved in to the edge."""

    def moved(cell: Cell) -> Cell:
        row, column = (max(0, min(side - 1, line - (case.side - side) // 2)) for line in cell)
        return row, column

    runners = {moved(cell): way for cell, way in case.runners}
    trees = dict.fromkeys((moved(tree.cell),) for tree in case.trees)
    return case.replace(side=side, runners=runners.items(), trees=trees)


def _caught_late(random: Random, side: int, turns: int) -> SeekerCase:
    """A few runners, with trees that hide them until as late as can be. Trees change nobody's path."""
    hidden = _filled(random, side, turns, _TRIED / side**2, 1)
    first_seen: dict[int, dict[Cell, int]] = {}
    game = SeekerRules(hidden)
    for _ in game.play():
        seen = game.sight()
        for runner, cell in game.runners.items():
            if cell in seen:
                first_seen.setdefault(runner, {}).setdefault(cell, game.turn)
    latest = sorted(first_seen, key=lambda runner: -max(first_seen[runner].values()))[: random.randint(1, 3)]
    if not latest:
        return hidden
    paths = [list(first_seen[runner]) for runner in latest]
    trees = {cell for path in paths for cell in path[:-1]} - {paths[0][-1]} or {(0, side - 1)}
    runners = [hidden.runners[runner - 1] for runner in sorted(latest)]
    return hidden.replace(runners=runners, trees=[(cell,) for cell in sorted(trees)])


def _filled(random: Random, side: int, turns: int, runners: float, woods: float) -> SeekerCase:
    """A case with these shares of runners and trees on the cells that can take part."""
    centre = side // 2, side // 2
    margin = max(0, side // 2 - _REACH)
    cells = [(row + margin, column + margin) for row, column in every_cell((side - 2 * margin, side - 2 * margin))]
    starts = [cell for cell in cells if cell != centre]

    def some(cells: list[Cell], share: float) -> list[Cell]:
        return random.sample(cells, max(1, min(round(share * len(cells)), len(cells), _MOST_DRAWN)))

    return SeekerCase(
        side=side,
        turns=turns,
        runners=[(cell, random.choice((RIGHT, DOWN))) for cell in some(starts, runners)],
        trees=[(cell,) for cell in some(cells, woods)],
    )
