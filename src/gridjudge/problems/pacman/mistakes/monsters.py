"""Mistakes in placing and moving the monsters, and in their eggs."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gridjudge.kit import Cell, Phase, Undefined, ahead
from gridjudge.problems.pacman.case import COMPASS
from gridjudge.problems.pacman.mistakes.known import variant
from gridjudge.problems.pacman.rules import BOARD, Herd, Herds, PacmanRules, anticlockwise_from


@variant("start-misread/pacman-shifted")
class PacmanCountsFromOne(PacmanRules):
    def set_up(self) -> None:
        super().set_up()
        self.pacman = ahead(self.pacman, (1, 1))
        if not self.routes():
            raise Undefined


@variant("start-misread/direction")
class DirectionsCountFromOne(PacmanRules):
    def set_up(self) -> None:
        super().set_up()
        self.settle({(herd[0], anticlockwise_from(herd)[1][1]): count for herd, count in self.herds.items()})


@variant("monsters-merge/at-start")
class MergesTwins(PacmanRules):
    def set_up(self) -> None:
        super().set_up()
        self.settle(dict.fromkeys(self.herds, 1))


@variant("monsters-merge/on-arrival")
class OverwritesOnArrival(PacmanRules):
    def moving_order(self) -> list[tuple[Herd, int]]:
        return sorted(self.herds.items(), key=lambda item: (item[0][0], COMPASS.index(item[0][1])))

    def arrive(self, moved: Herds, before: Herd, after: Herd, count: int) -> None:
        moved[after] = count


@variant("turning-wrong/clockwise")
class TurnsClockwise(PacmanRules):
    def tries(self, herd: Herd) -> Sequence[Herd]:
        own, *others = super().tries(herd)
        return [own, *reversed(others)]


@variant("turning-wrong/adds-up")
class AddsUpItsTurns(PacmanRules):
    """`d = (d + i) % 8` inside the loop over i."""

    def tries(self, herd: Herd) -> Sequence[Herd]:
        return [anticlockwise_from(herd)[turns * (turns + 1) // 2 % 8] for turns in range(8)]


@variant("turning-wrong/once")
class TurnsOnlyOnce(PacmanRules):
    def tries(self, herd: Herd) -> Sequence[Herd]:
        return super().tries(herd)[:2]


@variant("turning-wrong/no-step")
class TurnsWithoutStepping(PacmanRules):
    def move(self, herd: Herd, count: int, free: frozenset[Cell]) -> Herd | None:
        after = super().move(herd, count, free)
        return (herd[0], after[1]) if after and after[1] != herd[1] else after


@variant("turn-forgotten/always")
class KeepsItsOldDirection(PacmanRules):
    def move(self, herd: Herd, count: int, free: frozenset[Cell]) -> Herd | None:
        after = super().move(herd, count, free)
        return after and (after[0], herd[1])


@variant("seven-directions/last")
class TriesSeven(PacmanRules):
    def tries(self, herd: Herd) -> Sequence[Herd]:
        return super().tries(herd)[:-1]


@variant("not-barred/pacman")
class WalksIntoPacman(PacmanRules):
    def free_cells(self) -> frozenset[Cell]:
        return super().free_cells() | BOARD.intersection([self.pacman]).difference(self.corpses)


@variant("not-barred/first-cell")
class AvoidsWherePacmanBegan(PacmanRules):
    def free_cells(self) -> frozenset[Cell]:
        return BOARD.difference(self.corpses, [self.case.pacman])


@variant("not-barred/corpse")
class WalksOverCorpses(PacmanRules):
    def free_cells(self) -> frozenset[Cell]:
        return BOARD - {self.pacman}


@variant("moves-twice/in-place")
class MovesOnOneBoard(PacmanRules):
    """A monster that goes to a later cell is met again by the scan."""

    def move(self, herd: Herd, count: int, free: frozenset[Cell]) -> Herd | None:
        after = super().move(herd, count, free)
        return self.move(after, count, free) if after and after[0] > herd[0] else after


@variant("hemmed-in-wrong/lost")
class LosesTheHemmedIn(PacmanRules):
    def hemmed_in(self, herd: Herd) -> Herd | None:
        return None


class StepsAnyway(PacmanRules):
    last_try = 0

    def hemmed_in(self, herd: Herd) -> Herd | None:
        cell, _ = anticlockwise_from(herd)[self.last_try]
        if cell not in BOARD:
            raise Undefined
        return cell, herd[1]


@variant("hemmed-in-wrong/steps/ahead")
class StepsAhead(StepsAnyway): ...


@variant("hemmed-in-wrong/steps/last-tried")
class StepsToItsLastTry(StepsAnyway):
    last_try = -1


@variant("hemmed-in-wrong/turned/right")
class KeepsItsLastTry(PacmanRules):
    def hemmed_in(self, herd: Herd) -> Herd | None:
        return herd[0], anticlockwise_from(herd)[-1][1]


@variant("hemmed-in-wrong/turned/left")
class TurnsNineTimes(PacmanRules):
    def hemmed_in(self, herd: Herd) -> Herd | None:
        return herd[0], anticlockwise_from(herd)[1][1]


@variant("hemmed-in-wrong/overwrites")
class OverwritesArrivals(PacmanRules):
    """A hemmed-in cell's old list replaces the new one, with all that had come in from earlier cells."""

    def move_monsters(self) -> None:
        self.replaced: set[Cell] = set()
        super().move_monsters()

    def arrive(self, moved: Herds, before: Herd, after: Herd, count: int) -> None:
        if before == after and after[0] not in self.replaced:
            self.replaced.add(after[0])
            for way in COMPASS:
                moved.pop((after[0], way), None)
        super().arrive(moved, before, after, count)


@variant("egg-wrong/after-move")
class LaysAfterMoving(PacmanRules):
    def move_monsters(self) -> None:
        super().move_monsters()
        self.lay()


@variant("egg-wrong/turned")
class EggsTurnWithTheirParents(PacmanRules):
    def move_monsters(self) -> None:
        self.eggs = {}
        super().move_monsters()

    def arrive(self, moved: Herds, before: Herd, after: Herd, count: int) -> None:
        super().arrive(moved, before, after, count)
        egg = before[0], after[1]
        self.eggs[egg] = self.eggs.get(egg, 0) + count


@variant("hatching-wrong/again")
class KeepsOldEggs(PacmanRules):
    def lay(self) -> None:
        old = Counter(self.eggs)
        super().lay()
        self.eggs = dict(old + Counter(self.eggs))


@variant("hatching-wrong/not-on-corpse")
class NoHatchingOnCorpses(PacmanRules):
    def hatching(self) -> Herds:
        return {egg: count for egg, count in super().hatching().items() if egg[0] not in self.corpses}


@variant("hatching-wrong/not-under-pacman")
class NoHatchingUnderPacman(PacmanRules):
    def hatching(self) -> Herds:
        return {egg: count for egg, count in super().hatching().items() if egg[0] != self.pacman}


@variant("eggs-eaten/hatch-first")
class HatchesBeforePacmanMoves(PacmanRules):
    def step(self) -> Iterator[Phase]:
        self.lay()
        self.move_monsters()
        self.hatch()
        self.move_pacman()
        self.fade()
        yield "hatch"


@variant("eggs-eaten/on-route")
class EatsEggs(PacmanRules):
    def eat(self, cell: Cell) -> None:
        super().eat(cell)
        self.eggs = {egg: count for egg, count in self.eggs.items() if egg[0] != cell}
