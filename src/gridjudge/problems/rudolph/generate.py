"""Random cases. Santas that are packed close, with weak blows, make the chains and ties that faults hide in."""

from random import Random

from gridjudge.kit import every_cell, manhattan
from gridjudge.problems.rudolph.case import RudolphCase


def draft(random: Random, scale: float) -> RudolphCase:
    side = RudolphCase.side.draw(random, scale**1.5) + random.choice((0, 0, 1, 2))
    side = min(side, RudolphCase.side.most)
    count = RudolphCase.count.draw(random, min(1, scale * random.choice((1, 3)) + 0.08), cap=side * side - 1)
    cells = random.sample(every_cell((side, side)), side * side)
    if random.random() < 0.4:
        centre = cells[0]
        cells.sort(key=lambda cell: manhattan(cell, centre) + 3 * random.random())
    rudolph, *places = random.sample(cells[: count + 1], count + 1)
    santas = list(enumerate(places, 1))
    if random.random() < 0.6:
        random.shuffle(santas)
    strongest = random.choice((2, side // 2 + 1, side))
    return RudolphCase(
        side=side,
        turns=RudolphCase.turns.draw(random, scale**2) + random.randint(0, 6) * (scale < 0.9),
        rudolph_power=random.randint(1, strongest),
        santa_power=random.randint(1, strongest),
        rudolph=rudolph,
        santas=santas,
    )


def longest_game() -> RudolphCase:
    """Every size at its limit, with blows too weak to end the game early."""
    side, count = RudolphCase.side.most, RudolphCase.count.most
    middle = [(row + side // 4, column + side // 4) for row, column in every_cell((side // 2, side // 2))]
    rudolph, *places = Random(0).sample(middle, count + 1)
    santas = list(enumerate(places, 1))
    return RudolphCase(
        side=side, turns=RudolphCase.turns.most, rudolph_power=1, santa_power=1, rudolph=rudolph, santas=santas
    )
