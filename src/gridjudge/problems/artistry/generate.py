"""Random pictures. Small ones show nearly every fault, and large ones are kept to a few patches."""

from itertools import product
from random import Random

from gridjudge.kit import Cell, Reshaping, every_cell
from gridjudge.problems.artistry.case import ArtistryCase

SMALL_SIDE, FEW_GROUPS = 11, 40
"""A picture that is checked has at most this side, or never more than so many groups."""

_COLOURS = range(ArtistryCase.picture.cell.least, ArtistryCase.picture.cell.most + 1)
_LARGEST = ArtistryCase.side.most
_NOISY_SIDE = 7


def draft(random: Random, scale: float) -> ArtistryCase:
    grown = random.choice((0, 1, 1, 1, 2, 2, 3)) if scale else 0
    side = min(_LARGEST, ArtistryCase.side.least + 2 * (grown + round(_LARGEST // 2 * scale**5)))
    palette = random.sample(_COLOURS, random.choice((2, 2, 3, 3, 4, len(_COLOURS))))
    if side <= _NOISY_SIDE and random.random() < 2.5 / side:
        return ArtistryCase(picture=[random.choices(palette, k=side) for _ in range(side)])
    case = _plain(side, palette[0])
    for _ in range(random.randint(2, 8)):
        case = case.painted(_patch(random, side), random.choice(palette))
    return case


def extremes() -> list[ArtistryCase]:
    """One group of every cell, one of all but a cell, two large ones, and a group for each cell."""
    most, lines = _COLOURS[-1], range(SMALL_SIDE)
    plain, middle = _plain(_LARGEST, most), _LARGEST // 2
    rim = [cell for cell in every_cell(plain.extent) if max(abs(line - middle) for line in cell) > middle // 2]
    chequered = [[_COLOURS[(row + column) % 2 + 2 * ((row * column) % 5)] for column in lines] for row in lines]
    return [plain, plain.painted([(0, 1)], 1), plain.painted(rim, most - 1), ArtistryCase(picture=chequered)]


def nearby(case: ArtistryCase, random: Random) -> ArtistryCase:
    """The picture with a cell or a patch repainted, or with a line on each side of the cross doubled or taken out."""
    move, half = random.random(), case.side // 2
    if move < 0.1:
        copies = 2 if half == 1 else random.choice((0, 2))
        chosen = random.randrange(half), half + 1 + random.randrange(half)
        lines = [line for line in range(case.side) for _ in range(copies if line in chosen else 1)]
        return case.reshaped(Reshaping(lines, lines))
    if move < 0.3:
        return case.painted(_patch(random, case.side), random.choice(_COLOURS))
    return case.replace(picture=ArtistryCase.picture.varied(case.picture, case, random))


def _plain(side: int, colour: int) -> ArtistryCase:
    return ArtistryCase(picture=[[colour] * side] * side)


def _patch(random: Random, side: int) -> list[Cell]:
    """A rectangle, which is often a single line or cell."""
    lengths = [random.randint(1, random.choice((1, side // 2 + 1, side))) for _ in range(2)]
    starts = [random.randint(0, side - length) for length in lengths]
    rows, columns = (range(start, start + length) for start, length in zip(starts, lengths, strict=True))
    return list(product(rows, columns))
