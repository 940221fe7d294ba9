"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator, Sequence

from gridjudge.kit import Cell, Layer, Phase, Ranking, Simulation, Tally, as_rows, greatest, least
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import CELLS, EXTENT, TWISTS, Twist, relics, twisted, worth


class RuinsRules(Simulation[RuinsCase]):
    board = Layer()
    total = Tally(watched=False)
    used = Tally(watched=False)

    twists: Sequence[Twist] = TWISTS
    twist = Ranking(greatest("score"), least("angle"), least("column"), least("row"), rule="ties", mistake="tie-break")
    refill_order = sorted(CELLS, key=lambda cell: (cell[1], -cell[0]))

    def set_up(self) -> None:
        self.lay(self.case.pieces)
        self.total = self.used = self.rounds = 0
        self.totals: list[int] = []
        self.has_ended = False

    @property
    def pieces(self) -> bytes:
        return bytes(self.board.values())

    def lay(self, pieces: bytes) -> None:
        self.board = dict(zip(CELLS, pieces, strict=True))

    def step(self) -> Iterator[Phase]:
        self.total = self.rounds = 0
        options = self.explore()
        best = self.choose(options)
        if not options[best]:
            self.find_nothing(best)
            return
        self.turn_block(best)
        yield "explore"
        yield from self.harvest()
        self.close_turn()

    def is_over(self) -> bool:
        return self.has_ended

    def answer(self) -> list[int]:
        return self.totals

    def explore(self) -> dict[Twist, int]:
        pieces = self.pieces
        return {twist: self.score(self.twisted(pieces, twist)) for twist in self.twists}

    def twisted(self, pieces: bytes, twist: Twist) -> bytes:
        return twisted(pieces, twist)

    def score(self, pieces: bytes) -> int:
        return worth(pieces)

    def choose(self, options: dict[Twist, int]) -> Twist:
        top = max(options.values())
        level = [twist for twist, score in options.items() if score == top]
        choice = self.twist.choose({twist: (top, twist.angle, twist.column, twist.row) for twist in level})
        if top:
            best, rival = choice.winner, choice.runner_up
            told = choice._replace(runner_up=rival and [rival.centre, rival.angle])
            self.note("twist", centre=best.centre, angle=best.angle, score=top, choice=told)
        return choice.winner

    def find_nothing(self, best: Twist) -> None:
        self.note("end")
        self.notice("nothing-found")
        self.has_ended = True

    def turn_block(self, twist: Twist) -> None:
        self.lay(pieces := self.twisted(self.pieces, twist))
        self.note("turned", rows=as_rows(pieces, EXTENT[1]))

    def harvest(self) -> Iterator[Phase]:
        while found := self.relics():
            is_chain = self.rounds > 0
            self.rounds += 1
            for relic in found:
                self.collect(relic, is_chain)
            yield "chain" if is_chain else "collect"
            self.refill()
            yield "chain-refill" if is_chain else "refill"

    def relics(self) -> list[list[Cell]]:
        return relics(self.pieces)

    def collect(self, relic: list[Cell], is_chain: bool) -> None:
        self.note("relic", cells=sorted(relic), of=self.board[relic[0]], value=len(relic), chain=is_chain)
        self.total += len(relic)
        self.board.update(dict.fromkeys(relic, 0))

    def refill(self) -> None:
        holes = [cell for cell in self.refill_order if not self.board[cell]]
        kinds = self.case.wall.flat[self.used : self.used + len(holes)]
        if len(kinds) < len(holes):
            self.refuse("wall-runs-out", count=self.case.count)
        self.used += len(holes)
        self.board.update(zip(holes, kinds, strict=True))
        self.note("refill", cells=holes, kinds=list(kinds))

    def close_turn(self) -> None:
        self.totals.append(self.total)
        self.note("total", total=self.total, rounds=self.rounds, wall_used_up=self.used == self.case.count)
        if self.rounds > 1:
            self.notice("chain")

    def review(self) -> None:
        if self.used == self.case.count:
            self.notice("wall-used-up")

    def restarted(self, rest: RuinsCase) -> RuinsCase:
        unused = list(self.case.wall.flat[self.used :])
        padding = self.case.wall.flat[: max(0, RuinsCase.count.least - len(unused))]
        return rest.replace(board=as_rows(self.pieces, EXTENT[1])).with_wall([*unused, *padding])
