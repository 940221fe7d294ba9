"""Random cases. Bars and small bites, aimed where colonies gather, make the odd shapes and cuts that faults hide in."""

from random import Random

from gridjudge.problems.microbes.case import MicrobesCase, Rectangle

_SHAPES = ("any", "block", "bite", "bar")
_MIXES = ((3, 1, 1, 1), (1, 2, 3, 2), (0, 1, 4, 1), (1, 3, 1, 3))


def draft(random: Random, scale: float) -> MicrobesCase:
    side = min(MicrobesCase.side.most, MicrobesCase.side.draw(random, scale) + random.choice((0, 1, 1, 2)))
    turns = min(MicrobesCase.turns.most, MicrobesCase.turns.draw(random, scale**4) + random.randint(1, 4))
    first = random.choice(("any", "block"))
    shapes = [first, *random.choices(_SHAPES, random.choice(_MIXES), k=turns - 1)]
    opening = _carving(random, side) if side > 2 and random.random() < 0.3 else []
    rectangles = [*opening, *(_rectangle(random, side, shape) for shape in shapes[len(opening) :])]
    return MicrobesCase(side=side, experiments=[[rectangle] for rectangle in rectangles])


def edge_cases() -> list[MicrobesCase]:
    """The largest game: with every colony alive to the end, and with each one filling the dish."""
    side, turns = MicrobesCase.side.most, MicrobesCase.turns.most
    small = [Rectangle(range(side - 1 - at % 2, side), range(side - 1 - at % 3, side)) for at in range(turns)]
    whole = [Rectangle(range(side), range(side))] * turns
    return [MicrobesCase(side=side, experiments=[[one] for one in rectangles]) for rectangles in (small, whole)]


def _carving(random: Random, side: int) -> list[Rectangle]:
    """A block, which a transfer puts at the origin, and then notches and cuts in it: these make hollows and forks."""
    width, height = random.randint(3, side), random.randint(2, side)
    x, y = random.randrange(1, width - 1), random.randrange(height)
    notch = Rectangle(range(x, x + 1), random.choice((range(min(y + 1, height - 1)), range(max(1, y), height))))
    row, beside = random.randrange(height), random.choice((x - 1, x + 1))
    cut = random.choice((range(width), range(beside, beside + 1), range(x - 1, x + 2)))
    rectangles = [Rectangle(range(width), range(height)), notch, Rectangle(cut, range(row, row + 1))]
    return rectangles if random.random() < 0.5 else [Rectangle(ys, xs) for xs, ys in rectangles]


def _rectangle(random: Random, side: int, shape: str) -> Rectangle:
    short, long = (1, max(1 + (side > 3), side // 4)), (max(2, side // 2), side)
    limits = {"any": [(1, side)] * 2, "block": [long] * 2, "bite": [short] * 2, "bar": [(1, 1), long]}[shape]
    width, height = (random.randint(*limit) for limit in random.sample(limits, 2))
    # Transfers pile the colonies up at small x.
    x = min(random.randint(0, side - width) for _ in range(random.choice((1, 2))))
    y = random.randint(0, side - height)
    return Rectangle(range(x, x + width), range(y, y + height))
