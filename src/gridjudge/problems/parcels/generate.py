"""Random cases. Each parcel is cut to the room that is left above the pile, so loads are packed and always fit."""

from random import Random

from gridjudge.problems.parcels.case import NUMBER, Parcel, ParcelsCase

_TRIES_PER_PARCEL = 6


def draft(random: Random, scale: float) -> ParcelsCase:
    side = min(ParcelsCase.side.most, ParcelsCase.side.draw(random, scale**2.5) + random.choice((0, 1, 2, 3, 4)))
    count = random.randint(side, 2 * side) if random.random() < 0.85 else random.randint(1, side)
    return _packed(random, side, count)


def interlocked(random: Random) -> ParcelsCase:
    """Many flat parcels that overlap like bricks, so that a fall is passed on sideways."""
    side = random.randint(5, 8)
    return _packed(random, side, 2 * side, tallest=2, widest=3)


def at_the_limits() -> list[ParcelsCase]:
    """A full load, one parcel that fills the space, and two towers of the flattest parcels."""
    random, side, count = Random(0), ParcelsCase.side.most, ParcelsCase.count.most
    halves = range(side // 2), range(side // 2, side)
    towers = [Parcel(number, 1, halves[at % 2]) for at, number in enumerate(_numbers(random, count))]
    return [
        _packed(random, side, count, tallest=side // 8, widest=side // 8),
        ParcelsCase(side=side, parcels=[Parcel(NUMBER.most, side, range(side))]),
        ParcelsCase(side=side, parcels=towers),
    ]


def _packed(random: Random, side: int, count: int, tallest: int = 0, widest: int = 0) -> ParcelsCase:
    """Up to `count` parcels: fewer once the space is full."""
    tallest = tallest or random.choice((2, side // 3 + 1, side // 2 + 1, side))
    widest = widest or random.choice((2, side // 3 + 1, side // 2 + 1, side))
    piled = [0] * side
    shapes: list[tuple[int, range]] = []
    for _ in range(_TRIES_PER_PARCEL * count):
        width = random.randint(1, random.randint(1, widest) if random.random() < 0.4 else widest)
        left = random.randint(0, side - width)
        base = max(piled[left : left + width])
        if base < side and len(shapes) < count:
            height = random.randint(1, min(tallest, side - base))
            piled[left : left + width] = [base + height] * width
            shapes.append((height, range(left, left + width)))
    numbers = _numbers(random, len(shapes))
    return ParcelsCase(side=side, parcels=[(number, *shape) for number, shape in zip(numbers, shapes, strict=True)])


def _numbers(random: Random, count: int) -> list[int]:
    most = random.choice((count, min(2 * count, NUMBER.most), NUMBER.most))
    return random.sample(range(1, most + 1), count)
