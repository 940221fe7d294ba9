"""Random cases. Monsters nearly double in every turn, so a game is cut where they grow too many."""

from random import Random

from gridjudge.kit import every_cell, manhattan
from gridjudge.problems.pacman.case import COMPASS, EXTENT, PacmanCase
from gridjudge.problems.pacman.rules import PacmanRules

MOST_CHECKED = 10_000
"""Most accepted solutions keep every monster apart, and are slow with many more than this."""
_FEW, _MANY = 40, 1500
_EDGES = (
    "2 25  3 4  4 4 3  3 4 5",
    "2 25  3 4  3 1 8  4 1 8",
    "10 14  4 2  3 4 7  4 3 7  4 2 2  4 4 3  2 3 3  1 4 7  3 4 4  2 2 7  3 4 6  2 1 3",
)


def draft(random: Random, scale: float) -> PacmanCase:
    cells = every_cell(EXTENT)
    pacman = random.choice(cells)
    if random.random() < 0.4:  # a huddle gets hemmed in, or leaves Pac-Man nothing to eat
        middle = random.choice((pacman, random.choice(cells)))
        cells = [cell for cell in cells if manhattan(cell, middle) <= 1]
    count = PacmanCase.count.draw(random, min(1, scale * random.choice((1, 4, 10))))
    case = PacmanCase(
        turns=min(PacmanCase.turns.most, PacmanCase.turns.draw(random, scale) + random.randint(0, 7)),
        pacman=pacman,
        monsters=[(random.choice(cells), random.choice(COMPASS)) for _ in range(count)],
    )
    return _cut(case, round(_FEW * (_MANY / _FEW) ** scale * random.uniform(1, 3)))


def edge_cases() -> list[PacmanCase]:
    """All 25 turns with few monsters, and ten monsters that grow to nearly as many as are ever checked."""
    return [PacmanCase.read(text) for text in _EDGES]


def _cut(case: PacmanCase, most: int) -> PacmanCase:
    game = PacmanRules(case)
    for _ in game.play():
        if game.answer() > most:
            return case.cut(game.turn - 1)
    return case
