"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator, Mapping

from gridjudge.kit import Cell, Choice, Layer, Phase, Ranking, Simulation, Tally, as_rows, greatest, least
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import CELLS, EXTENT, Twist, relics, scores, twisted


class RuinsRules(Simulation[RuinsCase]):
    board = Layer()
    total = Tally(watched=False)
    used = Tally(watched=False)

    twist = Ranking(greatest("score"), least("angle"), least("column"), least("row"), rule="ties", mistake="tie-break")

    def set_up(self) -> None:
        self.lay(self.case.pieces)
        self.total = self.used = 0
        self.totals: list[int] = []
        self.has_ended = False

    @property
    def pieces(self) -> bytes:
        return bytes(self.board.values())

    def lay(self, pieces: bytes) -> None:
        self.board = dict(zip(CELLS, pieces, strict=True))

    def step(self) -> Iterator[Phase]:
        self.open_turn()
        options = self.explore()
        choice = self.choose(options)
        if not options[choice.winner]:
            yield from self.find_nothing(choice.winner)
            return
        self.tell_choice(choice, options)
        self.turn_block(choice.winner)
        yield "explore"
        yield from self.harvest()
        self.close_turn()

    def is_over(self) -> bool:
        return self.has_ended

    def answer(self) -> list[int]:
        return self.totals

    def open_turn(self) -> None:
        self.total = self.rounds = 0

    def explore(self) -> Mapping[Twist, int]:
        return scores(self.pieces)

    def choose(self, options: Mapping[Twist, int]) -> Choice[Twist]:
        best = max(options.values())
        level = [one for one, score in options.items() if score == best]
        return self.twist.choose({one: (best, one.angle, one.column, one.row) for one in level})

    def tell_choice(self, choice: Choice[Twist], options: Mapping[Twist, int]) -> None:
        row, column, angle = choice.winner
        rival = choice.runner_up and [(choice.runner_up.row, choice.runner_up.column), choice.runner_up.angle]
        told = choice._replace(runner_up=rival)
        self.note("twist", centre=(row, column), angle=angle, score=options[choice.winner], choice=told)

    def find_nothing(self, best: Twist) -> Iterable[Phase]:
        self.note("end")
        self.notice("nothing-found")
        self.has_ended = True
        return ()

    def turn_block(self, twist: Twist) -> None:
        self.lay(twisted(self.pieces, twist))
        self.note("turned", rows=as_rows(self.pieces, EXTENT[1]))

    def harvest(self) -> Iterator[Phase]:
        while found := self.relics():
            self.rounds += 1
            holes = self.collect(found)
            yield "collect" if self.rounds == 1 else "chain"
            self.refill(holes)
            yield "refill" if self.rounds == 1 else "chain-refill"

    def relics(self) -> list[list[Cell]]:
        return relics(self.pieces)

    def value(self, relic: list[Cell]) -> int:
        return len(relic)

    def collect(self, found: list[list[Cell]]) -> list[Cell]:
        for relic in found:
            self.note("relic", cells=sorted(relic), of=self.board[relic[0]], value=len(relic), chain=self.rounds > 1)
            self.total += self.value(relic)
        holes = [cell for relic in found for cell in relic]
        self.board.update(dict.fromkeys(holes, 0))
        return holes

    def refill(self, holes: list[Cell]) -> None:
        cells = self.refill_order(holes)
        kinds = [self.next_piece() for _ in cells]
        self.board.update(zip(cells, kinds, strict=True))
        self.note("refill", cells=cells, kinds=kinds)

    def refill_order(self, holes: list[Cell]) -> list[Cell]:
        return sorted(holes, key=lambda cell: (cell[1], -cell[0]))

    def next_piece(self) -> int:
        if self.used == self.case.count:
            self.refuse("wall-runs-out", count=self.case.count)
        self.used += 1
        return self.case.wall.flat[self.used - 1]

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
