"""What solutions may get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable

from gridjudge.kit import LEFT, RIGHT, Direction, Mistakes, Undefined, opposite
from gridjudge.problems.parcels.case import Parcel, ParcelsCase
from gridjudge.problems.parcels.rules import Box, ParcelsRules

MISTAKES = Mistakes(ParcelsRules, ParcelsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class Faulty(ParcelsRules):
    """By faulty rules a parcel may not fit, or none may be free. What a program does then cannot be known."""

    def put(self, number: int, box: Box) -> None:
        if box.rows.start < 0:
            raise Undefined
        super().put(number, box)

    def choose(self, free: list[int], door: Direction) -> int:
        if not free:
            raise Undefined
        return super().choose(free, door)


class FindsHollows(Faulty):
    def lowest_gap(self, box: Box) -> int:
        others = self.board.keys() - box.cells()
        rows = range(self.side, box.rows.stop, -1)
        return next((row for row in rows if others.isdisjoint(box.standing_on(row).cells())), box.rows.stop)


@variant("into-a-hollow/loading")
class LoadsIntoHollows(FindsHollows):
    def landing_row(self, box: Box) -> int:
        return self.lowest_gap(box)


@variant("into-a-hollow/falling", rule="fall")
class FallsIntoHollows(FindsHollows):
    def resting_row(self, box: Box) -> int:
        return self.lowest_gap(box)


@variant("into-a-hollow/both")
class AlwaysFindsHollows(LoadsIntoHollows, FallsIntoHollows): ...


@variant("loading-order/by-number")
class LoadsByNumber(Faulty):
    def loading_order(self) -> Iterable[Parcel]:
        return sorted(self.case.parcels)


class OverlooksSupport(Faulty):
    """Looks under some of a parcel's columns only, while `loading`, while `falling`, or both."""

    looks_under: str
    loading = falling = True

    def _support(self, box: Box) -> int:
        columns = box.columns
        some = {"left": columns[:1], "ends": (columns[0], columns[-1]), "not-right": columns[:-1]}[self.looks_under]
        return self.first_support(box.rows.stop, some)

    def landing_row(self, box: Box) -> int:
        return self._support(box) if self.loading else super().landing_row(box)

    def resting_row(self, box: Box) -> int:
        return self._support(box) if self.falling else super().resting_row(box)


for _part in ("left", "ends", "not-right"):
    tweak(f"support-missed/{_part}/always", OverlooksSupport, looks_under=_part)
    tweak(f"support-missed/{_part}/falling", OverlooksSupport, looks_under=_part, loading=False, rule="fall")


class ChecksSomeRows(Faulty):
    """The bottom row alone would do: whatever blocks a higher one rests on a pile that blocks the bottom one too."""

    part: slice
    doors: tuple[Direction, ...] = (LEFT, RIGHT)

    def rows_to_clear(self, box: Box) -> Iterable[int]:
        return box.rows[self.part] if self.door() in self.doors else box.rows


class ChecksSomeColumns(Faulty):
    part: slice
    doors: tuple[Direction, ...] = (LEFT, RIGHT)

    def way_out(self, box: Box, door: Direction) -> range:
        columns = super().way_out(box, door)
        return columns[self.part] if door in self.doors else columns


def _at_each_door(id: str, base: type[Faulty], part: slice) -> None:
    tweak(id, base, part=part)
    tweak(f"{id}-left", base, part=part, doors=(LEFT,))
    tweak(f"{id}-right", base, part=part, doors=(RIGHT,))


_at_each_door("rows-unchecked/top", ChecksSomeRows, slice(1))
_at_each_door("rows-unchecked/not-top", ChecksSomeRows, slice(1, None))
_at_each_door("rows-unchecked/not-bottom", ChecksSomeRows, slice(-1))
_at_each_door("way-unchecked/near", ChecksSomeColumns, slice(1))
_at_each_door("way-unchecked/not-near", ChecksSomeColumns, slice(1, None))
_at_each_door("way-unchecked/not-outer", ChecksSomeColumns, slice(-1))


@variant("held-back/laden")
class NeedsABareTop(Faulty):
    def is_free(self, number: int, door: Direction) -> bool:
        return not self.resting_on(self.boxes[number]) and super().is_free(number, door)


class NeedsMoreRows(Faulty):
    above = below = 0

    def rows_to_clear(self, box: Box) -> Iterable[int]:
        return range(box.rows.start - self.above, box.rows.stop + self.below)


tweak("held-back/row-above", NeedsMoreRows, above=1)
tweak("held-back/row-below", NeedsMoreRows, below=1)


class ChoosesOtherwise(Faulty):
    prefers: str
    doors: tuple[Direction, ...] = (LEFT, RIGHT)

    def choose(self, free: list[int], door: Direction) -> int:
        if not free or door not in self.doors:
            return super().choose(free, door)
        by_height = sorted(free, key=lambda number: self.boxes[number].rows.start)
        picks = {"largest": max(free), "first": free[0], "last": free[-1], "text": min(free, key=str)}
        return (picks | {"highest": by_height[0], "lowest": by_height[-1]})[self.prefers]


for _prefers in ("largest", "first", "last", "text", "highest", "lowest"):
    tweak(f"wrong-parcel/{_prefers}", ChoosesOtherwise, prefers=_prefers)
tweak("wrong-parcel/largest-right", ChoosesOtherwise, prefers="largest", doors=(RIGHT,))


class OneDoor(Faulty):
    only: Direction

    def door(self) -> Direction:
        return self.only


tweak("wrong-side/left", OneDoor, only=LEFT)
tweak("wrong-side/right", OneDoor, only=RIGHT)


@variant("wrong-side/right-first")
class StartsOnTheRight(Faulty):
    def door(self) -> Direction:
        return opposite(super().door())


class SkipsTheFall(Faulty):
    after: tuple[Direction, ...]

    def settle(self) -> None:
        if self.door() not in self.after:
            super().settle()


tweak("no-fall/ever", SkipsTheFall, after=(LEFT, RIGHT))
tweak("no-fall/left", SkipsTheFall, after=(LEFT,))
tweak("no-fall/right", SkipsTheFall, after=(RIGHT,))


@variant("fall-not-passed-on/by-number")
class FallsByNumber(Faulty):
    def falling_order(self) -> Iterable[int]:
        return sorted(self.boxes)


@variant("fall-not-passed-on/top-first")
class FallsFromTheTop(Faulty):
    def falling_order(self) -> Iterable[int]:
        return list(super().falling_order())[::-1]


@variant("fall-not-passed-on/touching")
class OnlyItsLoadFalls(Faulty):
    def unload(self, door: Direction) -> None:
        self.before = dict(self.boxes)
        super().unload(door)

    def falling_order(self) -> Iterable[int]:
        return sorted(self.resting_on(self.before[self.unloaded[-1]]) & self.boxes.keys())


@variant("fall-not-passed-on/same-columns")
class OnlyItsColumnsFall(OnlyItsLoadFalls):
    def falling_order(self) -> Iterable[int]:
        columns = set(self.before[self.unloaded[-1]].columns)
        return [number for number in Faulty.falling_order(self) if columns.intersection(self.boxes[number].columns)]


@variant("short-fall/one-row")
class FallsOneRow(Faulty):
    def resting_row(self, box: Box) -> int:
        return min(super().resting_row(box), box.rows.stop + 1)


@variant("short-fall/floor")
class NeverFallsToTheFloor(Faulty):
    def resting_row(self, box: Box) -> int:
        return max(box.rows.stop, min(super().resting_row(box), self.side - 1))
