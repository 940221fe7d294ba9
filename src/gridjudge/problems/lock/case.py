"""The arguments: a key and a lock, each a square of grooves and bumps."""

from gridjudge.kit import Arguments, Count, Grid, Kind, Side, Text, Words

GROOVE, BUMP = 0, 1


class LockCase(Arguments):
    words = Words(__file__)

    key_side = Count("M", 3, 20)
    side = Side("N", 3, 20)
    key = Grid(Kind("cell", GROOVE, BUMP), size=key_side)
    lock = Grid(Kind("cell", GROOVE, BUMP))
    signature = (key, lock)

    def broken_guarantee(self) -> Text | None:
        if self.key_side > self.side:
            return self.words["illegal.key-too-large"](key=self.key_side, lock=self.side)
        return None if GROOVE in self.lock.flat else self.words["illegal.no-groove"]
