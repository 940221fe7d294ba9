"""The input: `N Q`, and a rectangle for each experiment. A cell is (x, y), which the input calls r and c."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell, Context, Flaw, Range, lower


class Rectangle(NamedTuple):
    xs: range
    ys: range

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.xs, self.ys))


class Corners(kit.Value[Rectangle]):
    """A rectangle, written as the grid points at its lower left and its upper right."""

    width = 4

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        side = case.extent[0]
        return [Range("r1", 0, side - 1), Range("c1", 0, side - 1), Range("r2", 1, side), Range("c2", 1, side)]

    def decode(self, *columns: Sequence[int]) -> Iterable[Rectangle]:
        return (Rectangle(range(x1, x2), range(y1, y2)) for x1, y1, x2, y2 in zip(*columns, strict=True))

    def numbers(self, value: Rectangle) -> Sequence[int]:
        return value.xs.start, value.ys.start, value.xs.stop, value.ys.stop

    def drawn(self, case: Context, random: Random) -> Rectangle:
        return Rectangle(*(range(*sorted(random.sample(range(side + 1), 2))) for side in case.extent))

    def reshaped(self, value: Rectangle, reshaping: kit.Reshaping) -> Rectangle:
        xs, ys = _kept(value.xs, reshaping.rows), _kept(value.ys, reshaping.columns)
        return Rectangle(ys, xs) if reshaping.transposed else Rectangle(xs, ys)

    def simpler(self, value: Rectangle, case: Context) -> Iterator[Rectangle]:
        yield from (value._replace(xs=xs) for xs in _lower_spans(value.xs))
        yield from (value._replace(ys=ys) for ys in _lower_spans(value.ys))


class Experiment(NamedTuple):
    rectangle: Rectangle


class MicrobesCase(kit.Input):
    words = kit.Words(__file__)
    base = 0

    side = kit.Side("N", 2, 15)
    turns = kit.Turns("Q", 1, 50)
    experiments = kit.Rows(turns, Experiment, Corners())

    def flaw(self) -> Flaw | None:
        for row, (rectangle,) in enumerate(self.experiments):
            if not rectangle.xs or not rectangle.ys:
                return Flaw(self.words["illegal.no-area"], MicrobesCase.experiments, row)
        return None


def _kept(span: range, lines: Sequence[int]) -> range:
    if not (kept := [at for at, line in enumerate(lines) if line in span]):
        raise kit.Lost
    return range(kept[0], kept[-1] + 1)


def _lower_spans(span: range) -> Iterator[range]:
    """Shorter, or nearer to 0."""
    yield from (span[:length] for length in lower(len(span), 1))
    yield from (range(start, start + len(span)) for start in lower(span.start, 0))
