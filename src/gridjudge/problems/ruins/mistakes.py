"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, product
from operator import attrgetter, lt

from gridjudge.kit import Cell, Mistakes, Phase, greatest
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import ANGLES, CELLS, TWISTS, Twist, relics, twisted, worth
from gridjudge.problems.ruins.rules import RuinsRules

MISTAKES = Mistakes(RuinsRules, RuinsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class OtherAngles(RuinsRules):
    tried: list[int]

    def twisted(self, pieces: bytes, twist: Twist) -> bytes:
        return super().twisted(pieces, twist._replace(angle=self.tried[ANGLES.index(twist.angle)]))


class Mirrors(RuinsRules):
    """At this `angle` the block is flipped from left to right, and `then` turned."""

    angle: int
    then: int

    def twisted(self, pieces: bytes, twist: Twist) -> bytes:
        if twist.angle != self.angle:
            return super().twisted(pieces, twist)
        flipped = bytearray(pieces)
        for middle in (CELLS.index((twist.row + down, twist.column)) for down in (-1, 0, 1)):
            flipped[middle - 1], flipped[middle + 1] = pieces[middle + 1], pieces[middle - 1]
        return twisted(bytes(flipped), twist._replace(angle=self.then))


class PlaysAnother(RuinsRules):
    """A turn that then finds no relic either prints 0 or ends the game."""

    played: list[int]
    stops = False

    def turn_block(self, twist: Twist) -> None:
        super().turn_block(twist._replace(angle=self.played[ANGLES.index(twist.angle)]))

    def close_turn(self) -> None:
        self.has_ended = self.stops and not self.total
        if not self.has_ended:
            super().close_turn()


class TakesWhatItTried(PlaysAnother):
    def turn_block(self, twist: Twist) -> None:
        self.tried_board = self.twisted(self.pieces, twist)
        super().turn_block(twist)

    def relics(self) -> list[list[Cell]]:
        return super().relics() if self.rounds else relics(self.tried_board)


class CountsWhatItTried(PlaysAnother):
    def turn_block(self, twist: Twist) -> None:
        tried = worth(self.twisted(self.pieces, twist))
        super().turn_block(twist)
        self.total += tried - worth(self.pieces)


class AnyKeyWins(RuinsRules):
    """Of equal scores, a later one in its `loops` wins if any one of its keys is smaller."""

    loops: Sequence[str]

    def choose(self, options: dict[Twist, int]) -> Twist:
        top = max(options.values())
        level = sorted((twist for twist in options if options[twist] == top), key=attrgetter(*self.loops))
        return reduce(lambda best, later: later if any(map(lt, later, best)) else best, level)


class GoesOn(RuinsRules):
    prints = turns_block = stops = False

    def find_nothing(self, best: Twist) -> None:
        self.has_ended = self.stops
        self.totals += [0] * self.prints
        if self.turns_block:
            self.turn_block(best)


for _loops in ("angle-row-column", "column-row-angle"):
    _last = RuinsRules.twist.misread(map(greatest, ["score", *_loops.split("-")]))
    tweak(f"tie-break/last/{_loops}", RuinsRules, twist=_last)
MISTAKES.drop("tie-break/twist-max-angle-min-column-min-row")  # unlike this slip, the next combines with other ties
tweak("tie-break/anticlockwise", OtherAngles, tried=[270, 180, 90])
tweak("tie-break/270-before-180", OtherAngles, tried=[90, 270, 180])
for _loops in ("row-column-angle", "column-row-angle", "angle-row-column", "angle-column-row"):
    tweak(f"any-key-wins/{_loops}", AnyKeyWins, loops=_loops.split("-"))

for _angles in ([90, 90, 90], [0, 90, 180], [180, 270, 0], [90, 270, 270]):
    tweak(f"angles-tried/{'-'.join(map(str, _angles))}", OtherAngles, tried=_angles)
for _angle, _then in product(ANGLES[1:], (0, *ANGLES)):
    tweak(f"mirrored/{_angle}-{_then}", Mirrors, angle=_angle, then=_then)
for _name, _angles in {"once": [90, 90, 90], "less": [0, 90, 180], "more": [180, 270, 0]}.items():
    tweak(f"angle-played/{_name}-same-cells", TakesWhatItTried, played=_angles)
    tweak(f"angle-played/{_name}-same-score", CountsWhatItTried, played=_angles)
# With "less" or "more" these two would hardly ever win, and so would fit any program that prints 0 or nothing.
tweak("angle-played/once", PlaysAnother, played=[90, 90, 90])
tweak("angle-played/once-stops", PlaysAnother, played=[90, 90, 90], stops=True)
tweak("centres-missed/last", RuinsRules, twists=[one for one in TWISTS if max(one.row, one.column) < 3])

tweak("no-stop/zero", GoesOn, prints=True, stops=True)
tweak("no-stop/zeros", GoesOn, prints=True)
tweak("no-stop/turns-on", GoesOn, turns_block=True)
tweak("no-stop/zero-and-turns-on", GoesOn, prints=True, turns_block=True)

tweak("refill-order/downwards", RuinsRules, refill_order=sorted(CELLS, key=lambda cell: cell[::-1]))
tweak("refill-order/rows", RuinsRules, refill_order=CELLS)
tweak("refill-order/rows-upwards", RuinsRules, refill_order=sorted(CELLS, key=lambda cell: -cell[0]))
tweak("refill-order/rows-leftwards", RuinsRules, refill_order=sorted(CELLS, key=lambda cell: (cell[0], -cell[1])))


@variant("tries-interfere/erased")
class ErasesWhileTrying(RuinsRules):
    """The block is turned on by 90 degrees in one copy of the board, from which scoring removes the relics."""

    def twisted(self, pieces: bytes, twist: Twist) -> bytes:
        if twist.angle > 90:
            pieces = self.twisted(pieces, twist._replace(angle=twist.angle - 90))
            gone = {cell for relic in relics(pieces) for cell in relic}
            pieces = bytes(0 if cell in gone else kind for cell, kind in zip(CELLS, pieces, strict=True))
        return twisted(pieces, twist._replace(angle=90))


@variant("try-score/largest")
class ScoresLargest(RuinsRules):
    def score(self, pieces: bytes) -> int:
        return super().score(pieces) and max(map(len, relics(pieces)))


@variant("try-score/with-chain")
class ScoresChain(RuinsRules):
    def score(self, pieces: bytes) -> int:
        if not super().score(pieces):
            return 0
        trial = RuinsRules(self.case)
        trial.lay(pieces)
        trial.used = self.used
        list(trial.harvest())
        return trial.total


@variant("running-total/printed")
class KeepsTotal(RuinsRules):
    def answer(self) -> list[int]:
        return list(accumulate(self.totals))


@variant("turn-count/one")
class PlaysOneTurn(RuinsRules):
    def is_over(self) -> bool:
        return self.turn == 1


@variant("wall-restarts/turn")
class WallRestartsEachTurn(RuinsRules):
    def step(self) -> Iterator[Phase]:
        self.used = 0
        return super().step()


@variant("one-at-a-time/first")
class TakesOneRelic(RuinsRules):
    def relics(self) -> list[list[Cell]]:
        return super().relics()[:1]


class CutsChain(RuinsRules):
    most_rounds: int

    def relics(self) -> list[list[Cell]]:
        return super().relics() if self.rounds < self.most_rounds else []


tweak("chain-cut/none", CutsChain, most_rounds=1)
tweak("chain-cut/once", CutsChain, most_rounds=2)


@variant("no-spaces/joined")
class NoSpaces(RuinsRules):
    def answer(self) -> list[int]:
        return [int("".join(map(str, self.totals)))] if self.totals else []
