"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product

from gridjudge import kit
from gridjudge.kit import Cell, borders, neighbours, regions, turned
from gridjudge.problems.artistry.case import ArtistryCase

Group = list[Cell]
Edges = Mapping[tuple[int, int], int]
"""How many edges each two groups share, by their places in the list of groups."""

_SAMPLES_SIDE = 5


class ArtistryRules(kit.Simulation[ArtistryCase]):
    """A step scores the picture and then rotates it, but for the last, which only scores."""

    picture = kit.Layer()
    total = kit.Tally()

    rotations = kit.Amount(3, rule="rounds", mistake="round-count")

    def set_up(self) -> None:
        self.side, self.half = self.case.side, self.case.side // 2
        self.around = neighbours(self.case.extent)
        self.picture = self.case.picture.filled()
        self.total = 0

    def step(self) -> Iterator[kit.Phase]:
        self.add(self.score())
        yield "score"
        if not self.is_over():
            self.rotate()
            yield "rotation"

    def is_over(self) -> bool:
        return self.turn > self.rotations

    def answer(self) -> int:
        return self.total

    def find_groups(self) -> list[Group]:
        return regions(self.picture, self.around)

    def owners(self) -> dict[Cell, int]:
        return {cell: number for number, group in enumerate(self.groups) for cell in group}

    def shared_edges(self) -> Edges:
        return borders(self.owners(), self.around)

    def size(self, group: int) -> int:
        return len(self.groups[group])

    def colour(self, group: int) -> int:
        return self.picture[self.groups[group][0]]

    def harmony(self, one: int, other: int, edges: int) -> int:
        return (self.size(one) + self.size(other)) * self.colour(one) * self.colour(other) * edges

    def score(self) -> int:
        self.groups = self.find_groups()
        self.note("groups", count=len(self.groups), largest=max(map(len, self.groups)))
        score = 0
        for pair, edges in self.shared_edges().items():
            score += (harmony := self.harmony(*pair, edges))
            cells, sizes = [self.groups[one][0] for one in pair], [len(self.groups[one]) for one in pair]
            self.note(
                "harmony", cells=cells, sizes=sizes, colours=[*map(self.colour, pair)], edges=edges, value=harmony
            )
        return score

    def add(self, score: int) -> None:
        self.total += score
        self.note("score", score=score, total=self.total)

    def rotate(self) -> None:
        old, self.picture = self.picture, dict(self.picture)
        self.turn_cross(old)
        self.note("cross", line=self.half + 1)
        for corner in self.corners():
            self.turn_square(old, corner)
        self.note("squares", side=self.half)

    def turn_cross(self, old: Mapping[Cell, int]) -> None:
        for line in range(self.side):
            for cell in ((self.half, line), (line, self.half)):
                self.picture[self.along_cross(cell)] = old[cell]

    def along_cross(self, cell: Cell) -> Cell:
        return turned(cell, (0, 0), self.side, -1)

    def corners(self) -> list[Cell]:
        """The top left cell of each square."""
        firsts = 0, self.half + 1
        return list(product(firsts, firsts))

    def turn_square(self, old: Mapping[Cell, int], corner: Cell) -> None:
        rows, columns = (range(first, first + self.half) for first in corner)
        for cell in product(rows, columns):
            self.picture[self.within_square(cell, corner)] = old[cell]

    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        return turned(cell, corner, self.half)

    def review(self) -> None:
        if self.side != _SAMPLES_SIDE:
            self.notice("other-side")
        if self.side > _SAMPLES_SIDE:
            self.notice("larger-side")
        if len(self.groups) == 1:
            self.notice("one-group")

    def unasked(self, name: str) -> Iterable[Cell]:
        """Many programs rotate once more after the last score, which does no harm."""
        return self.picture if self.is_over() else ()


@lru_cache(maxsize=64)
def group_counts(case: ArtistryCase) -> tuple[int, ...]:
    """How many groups each of the scored pictures has."""
    game, counts = ArtistryRules(case), []
    for _ in range(game.rotations):
        counts.append(len(game.find_groups()))
        game.rotate()
    return (*counts, len(game.find_groups()))
