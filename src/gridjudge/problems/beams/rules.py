"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator

from gridjudge.kit import Marks, Phase, Simulation
from gridjudge.problems.beams.case import BEAM, INSTALL, KIND_NAMES, PILLAR, BeamsCase, Member

MOST_STANDING = 200
# Where the pieces lie that a pillar or a beam can hold, as (dx, dy, a).
HOLDS = {
    PILLAR: ((0, 1, PILLAR), (-1, 1, BEAM), (0, 1, BEAM)),
    BEAM: ((0, 0, PILLAR), (1, 0, PILLAR), (-1, 0, BEAM), (1, 0, BEAM)),
}


class BeamsRules(Simulation[BeamsCase]):
    pieces = Marks[Member]()

    def set_up(self) -> None:
        self.pieces = set()

    def step(self) -> Iterator[Phase]:
        command = self.case.build_frame[self.turn - 1]
        self.check_guarantee(command.piece, command.action)
        self.obey(command.piece, command.action)
        self.observe(command.piece)
        yield "command"

    def answer(self) -> list[list[int]]:
        return [list(piece) for piece in sorted(self.pieces)]

    def obey(self, piece: Member, action: int) -> None:
        if action == INSTALL:
            self.install(piece)
        else:
            self.delete(piece)

    def install(self, piece: Member) -> None:
        if support := self.support(piece):
            self.put(piece)
            self.tell("install", piece, support=support)
        else:
            self.tell("unsupported", piece)

    def delete(self, piece: Member) -> None:
        self.take(piece)
        supports = {other: self.support(other) for other in self.to_recheck(piece)}
        if all(supports.values()):
            self.tell("delete", piece)
        else:
            self.put_back(piece)
            self.tell("needed", piece)
        for other, support in supports.items():
            self.tell("stays" if support else "would-fall", other, support=support, of=KIND_NAMES[piece[2]])

    def support(self, piece: Member) -> str | None:
        """The first thing that holds the piece."""
        return next((name for name, holds in self.supports(*piece).items() if holds), None)

    def supports(self, x: int, y: int, kind: int) -> dict[str, bool]:
        if kind == PILLAR:
            return {
                "floor": y == 0,
                "pillar-below": self.stands(x, y - 1, PILLAR),
                "left-beam": self.stands(x - 1, y, BEAM),
                "right-beam": self.stands(x, y, BEAM),
            }
        return {
            "left-pillar": self.stands(x, y - 1, PILLAR),
            "right-pillar": self.stands(x + 1, y - 1, PILLAR),
            "both-beams": self.stands(x - 1, y, BEAM) and self.stands(x + 1, y, BEAM),
        }

    def stands(self, x: int, y: int, kind: int) -> bool:
        return (x, y, kind) in self.pieces

    def to_recheck(self, gone: Member) -> Iterable[Member]:
        """Every piece has support before a command, so only those that this one touched can lose it."""
        x, y, kind = gone
        return [(x + dx, y + dy, a) for dx, dy, a in HOLDS[kind] if self.stands(x + dx, y + dy, a)]

    def put(self, piece: Member) -> None:
        self.pieces.add(piece)

    def take(self, piece: Member) -> None:
        self.pieces.discard(piece)

    def put_back(self, piece: Member) -> None:
        self.put(piece)

    def check_guarantee(self, piece: Member, action: int) -> None:
        if (piece in self.pieces) == (action == INSTALL):
            x, y, kind = piece
            what = self.case.words[KIND_NAMES[kind]](x=x, y=y)
            self.refuse("installs-twice" if action == INSTALL else "deletes-nothing", what=what)

    def tell(self, kind: str, piece: Member, **facts: str | None) -> None:
        self.note(kind, piece=piece, shape=KIND_NAMES[piece[2]], **facts)

    def observe(self, piece: Member) -> None:
        x, y, kind = piece
        if self.case.n in (x + kind, y + 1 - kind):
            self.notice("far-edge")
        if x == 0:
            self.notice("left-edge")
        if len(self.pieces) > MOST_STANDING:
            self.notice("crowded")

    def review(self) -> None:
        if not self.pieces:
            self.notice("nothing-left")
