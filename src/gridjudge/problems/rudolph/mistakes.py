"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterable
from itertools import accumulate

from gridjudge.kit import Cell, Direction, Mistakes, ahead, inside, manhattan
from gridjudge.problems.rudolph.case import RudolphCase
from gridjudge.problems.rudolph.rules import RudolphRules

MISTAKES = Mistakes(RudolphRules, RudolphCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("input-order/moves")
class MovesInInputOrder(RudolphRules):
    def moving_order(self) -> Iterable[int]:
        return (santa.number for santa in self.case.santas)


@variant("input-order/prints")
class PrintsInInputOrder(RudolphRules):
    def answer(self) -> list[int]:
        return [self.scores[santa.number] for santa in self.case.santas]


@variant("input-order/both")
class IgnoresNumbers(MovesInInputOrder, PrintsInInputOrder): ...


@variant("wrong-distance/steps")
class CountsSteps(RudolphRules):
    def distance(self, one: Cell, other: Cell) -> int:
        return manhattan(one, other)


@variant("wrong-distance/target-steps")
class AimsBySteps(RudolphRules):
    def how_far(self, target: Cell) -> int:
        return manhattan(self.rudolph, target)


@variant("wrong-distance/target-moves")
class AimsByMoves(RudolphRules):
    def how_far(self, target: Cell) -> int:
        return max(abs(self.rudolph[0] - target[0]), abs(self.rudolph[1] - target[1]))


@variant("wrong-distance/after-step")
class AimsFromNextCell(RudolphRules):
    def how_far(self, target: Cell) -> int:
        return self.distance(ahead(self.rudolph, self.way_towards(target)), target)


@variant("farther-target-kept/list")
class KeepsBeatenTargets(RudolphRules):
    def candidates(self) -> dict[int, Cell]:
        distances = [self.how_far(cell) for cell in self.santas.values()]
        records = zip(self.santas, distances, accumulate(distances, min), strict=True)
        santa = max((santa for santa, distance, best in records if distance == best), key=self.santas.__getitem__)
        return {santa: self.santas[santa]}


@variant("stunned-not-targeted/always")
class SparesTheStunned(RudolphRules):
    def candidates(self) -> dict[int, Cell]:
        return {santa: cell for santa, cell in self.santas.items() if not self.is_stunned(santa)} or self.santas


@variant("blocked-santa-moves/away")
class NeverStays(RudolphRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        steps = {way: ahead(start, way) for way in self.santa_ways if inside(ahead(start, way), self.extent)}
        return {way: self.distance(cell, self.rudolph) for way, cell in steps.items() if self.is_free(cell)}


@variant("not-the-best-step/first")
class TakesFirstNearerStep(RudolphRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        return dict.fromkeys(super().nearer_ways(start), 0)


@variant("not-the-best-step/gives-up")
class OnlyTriesTheBestStep(RudolphRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        best = min(self.santa_ways, key=lambda way: self.distance(ahead(start, way), self.rudolph))
        return {best: 0} if self.is_free(ahead(start, best)) else {}


class Remembers(RudolphRules):
    """Keeps where each Santa began its latest move. It is still there for a program that forgets to clear it."""

    def set_up(self) -> None:
        super().set_up()
        self.stood = dict(self.santas)
        self.fell: dict[int, Cell] = {}

    def put(self, santa: int, cell: Cell) -> None:
        if cell != self.rudolph:
            self.stood[santa] = cell
        if santa in self.fell:
            self.board[cell] = santa
        else:
            super().put(santa, cell)

    def leave(self, santa: int, cell: Cell) -> None:
        super().leave(santa, cell)
        self.fell[santa] = cell


@variant("out-still-in-play/targeted", rule="target")
class ChasesTheOut(Remembers):
    def candidates(self) -> dict[int, Cell]:
        return self.santas | self.fell

    def is_free(self, cell: Cell) -> bool:
        return inside(cell, self.extent) and super().is_free(cell)


@variant("out-still-in-play/blocks")
class BlockedByTheOut(Remembers):
    def is_free(self, cell: Cell) -> bool:
        return super().is_free(cell) and all(self.stood[santa] != cell for santa in self.fell)


@variant("out-still-in-play/on-board")
class LeftOnTheBoard(Remembers):
    def runs_into_rudolph(self, santa: int, way: Direction) -> None:
        super().runs_into_rudolph(santa, way)
        if santa in self.fell:
            self.board[self.stood[santa]] = santa


@variant("points-missed/stunned")
class NoPointWhileStunned(RudolphRules):
    def reward(self) -> None:
        for santa in self.santas:
            self.scores[santa] += not self.is_stunned(santa)


@variant("points-missed/out", rule="collision")
class NoPointsWhenThrownOut(RudolphRules):
    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        super().collide(santa, way, power, kind)
        self.scores[santa] -= power * (santa not in self.santas)


@variant("stun-adds-up/counter")
class StunsAddUp(RudolphRules):
    def stun(self, santa: int, turns: int) -> None:
        self.stunned_until[santa] = max(self.turn, self.stunned_until[santa] + 1) + turns


@variant("stun-not-renewed/kept")
class FirstStunCounts(RudolphRules):
    def stun(self, santa: int, turns: int) -> None:
        if not self.is_stunned(santa):
            super().stun(santa, turns)


@variant("wrong-flight/one-power")
class AlwaysFliesC(RudolphRules):
    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        super().collide(santa, way, self.case.rudolph_power, kind)
        self.scores[santa] += power - self.case.rudolph_power


@variant("wrong-flight/from-own-cell")
class FliesFromItsOwnCell(RudolphRules):
    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        super().collide(santa, way, power + (kind == "bump"), kind)
        self.scores[santa] -= kind == "bump"


@variant("own-cell/erased")
class ErasesItsLanding(RudolphRules):
    def runs_into_rudolph(self, santa: int, way: Direction) -> None:
        super().runs_into_rudolph(santa, way)
        self.board.pop(ahead(self.rudolph, way, -1), None)


@variant("own-cell/pushed")
class PushesItself(RudolphRules):
    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        super().collide(santa, way, power, kind)
        if kind == "bump" and power == 1:
            self.push(santa, self.santas[santa], way)
            del self.board[ahead(self.rudolph, way)]


class Chain(RudolphRules):
    """A chain with side effects on each Santa that is pushed."""

    stuns, scores_too, far, in_list, on_board = False, False, False, True, True

    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        self.power = power
        super().collide(santa, way, power, kind)

    def push(self, santa: int, start: Cell, way: Direction) -> None:
        if self.stuns:
            self.stun(santa, 1)
        self.scores[santa] += self.power * self.scores_too
        super().push(santa, ahead(start, way, (self.power - 1) * self.far), way)
        if santa in self.santas and not self.on_board:
            self.board.pop(self.santas[santa], None)
        if santa in self.santas and not self.in_list:
            self.santas[santa] = start


tweak("push-as-collision/stuns", Chain, stuns=True)
tweak("push-as-collision/scores", Chain, scores_too=True)
tweak("push-as-collision/far", Chain, far=True)
tweak("chain-wrong/position", Chain, in_list=False)
tweak("chain-wrong/board", Chain, on_board=False)


@variant("chain-wrong/one")
class PushesOnlyOne(RudolphRules):
    def push(self, santa: int, start: Cell, way: Direction) -> None:
        self.board.pop(ahead(start, way), None)
        super().push(santa, start, way)


@variant("chain-wrong/leaps")
class LeapsTheLine(RudolphRules):
    def push(self, santa: int, start: Cell, way: Direction) -> None:
        while ahead(start, way) in self.board:
            start = ahead(start, way)
        super().push(santa, start, way)


@variant("pushed-off-wrong/edge")
class NeverPushedOff(RudolphRules):
    def push(self, santa: int, start: Cell, way: Direction) -> None:
        if inside(ahead(start, way), self.extent):
            super().push(santa, start, way)


@variant("pushed-off-wrong/pusher-out")
class PusherIsOut(RudolphRules):
    def land(self, santa: int, cell: Cell, way: Direction) -> None:
        jammed = cell in self.board and not inside(ahead(cell, way), self.extent)
        super().land(santa, ahead(cell, way, jammed), way)
