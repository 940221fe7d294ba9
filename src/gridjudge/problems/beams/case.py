"""The arguments: the wall's size, and commands `[x, y, a, b]`. A point is (x, y), with y upwards from the floor."""

from typing import NamedTuple

from gridjudge.kit import Arguments, Cell, Flaw, Kind, Rows, Side, Spot, Turns, Words

PILLAR, BEAM = 0, 1
KIND_NAMES = ("pillar", "beam")
DELETE, INSTALL = 0, 1
Member = tuple[int, int, int]
"""A pillar or a beam, as (x, y, a)."""


class Command(NamedTuple):
    point: Cell
    kind: int
    action: int

    @property
    def piece(self) -> Member:
        return (*self.point, self.kind)


class BeamsCase(Arguments):
    words = Words(__file__)

    n = Side("n", 5, 100)
    count = Turns("commands", 1, 1000)
    build_frame = Rows(count, Command, Spot("xy", base=0), Kind("a", PILLAR, BEAM), Kind("b", DELETE, INSTALL))
    signature = (n, build_frame)

    @property
    def extent(self) -> tuple[int, int]:
        return self.n + 1, self.n + 1

    def flaw(self) -> Flaw | None:
        for row, command in enumerate(self.build_frame):
            if not fits(command.piece, self.n):
                (x, y), name = command.point, KIND_NAMES[command.kind]
                cause = "beam-on-floor" if (y, command.kind) == (0, BEAM) else f"{name}-outside"
                return Flaw(self.words[f"illegal.{cause}"](x=x, y=y, n=self.n), BeamsCase.build_frame, row)
        return None


def fits(piece: Member, n: int) -> bool:
    x, y, kind = piece
    return 0 <= x <= n and 0 <= y < n if kind == PILLAR else 0 <= x < n and 0 < y <= n
