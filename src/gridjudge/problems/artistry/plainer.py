"""Pictures that are easier to trace by hand. The side stays odd, and the cross stays in the middle."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Reshaping, lower, neighbours, regions, runs
from gridjudge.problems.artistry.case import ArtistryCase


def smaller_pictures(case: ArtistryCase) -> Iterator[ArtistryCase]:
    half, lines = case.side // 2, range(case.side)
    for less in lower(half, 1):
        side, cut = 2 * less + 1, half - less
        squares_cut = ([*lines[at : at + less], half, *lines[half + 1 + at :][:less]] for at in (0, cut))
        outer = [*lines[:less], half, *lines[-less:]]
        yield from (case.reshaped(Reshaping(kept, kept)) for kept in (*squares_cut, outer))
        windows = [lines[at : at + side] for at in (cut, 0, 2 * cut)]
        yield from (case.reshaped(Reshaping(rows, columns)) for rows in windows for columns in windows)


def fewer_groups(case: ArtistryCase) -> Iterator[ArtistryCase]:
    """Runs of cells in the commonest colour, and then each group and each cell in the colour of a neighbour."""
    colours, around = case.picture.filled(), neighbours(case.extent)
    commonest = max(sorted(set(colours.values())), key=case.picture.flat.count)
    for run in runs([cell for cell, colour in colours.items() if colour != commonest]):
        yield case.painted(run, commonest)
    patches: list[list[Cell]] = [*regions(colours, around), *([cell] for cell in colours)]
    for patch in patches:
        beside = {colours[step] for cell in patch for step in around[cell]} - {colours[patch[0]]}
        yield from (case.painted(patch, colour) for colour in sorted(beside))
