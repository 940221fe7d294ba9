"""Mistakes in testing whether two rectangles overlap."""

from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant


@variant("overlap-test/ends-too-large")
class EndsTooLarge(Rectangles):
    mine = theirs = (1, 1)

    def collides(self, knight: int, other: Box) -> bool:
        return grown(self.ahead(knight), self.mine).overlaps(grown(other, self.theirs))


def grown(box: Box, by: tuple[int, int]) -> Box:
    return Box(box.row, box.column, box.height + by[0], box.width + by[1])


tweak("overlap-test/one-end/own", EndsTooLarge, theirs=(0, 0))
tweak("overlap-test/one-end/other", EndsTooLarge, mine=(0, 0))
for name, by in {"row": (1, 0), "column": (0, 1)}.items():
    tweak(f"overlap-test/one-end/own-{name}", EndsTooLarge, mine=by, theirs=(0, 0))
    tweak(f"overlap-test/one-end/other-{name}", EndsTooLarge, mine=(0, 0), theirs=by)


@variant("overlap-test/own-size")
class OwnSize(Rectangles):
    borrowed: tuple[str, ...] = ("height", "width")

    def collides(self, knight: int, other: Box) -> bool:
        own = {size: getattr(self.boxes[knight], size) for size in self.borrowed}
        return super().collides(knight, other._replace(**own))


tweak("overlap-test/own-height", OwnSize, borrowed=("height",))
tweak("overlap-test/own-width", OwnSize, borrowed=("width",))


@variant("overlap-test/their-corners")
class CornersOnly(Rectangles):
    own_corners = False

    def collides(self, knight: int, other: Box) -> bool:
        (r, c, h, w), area = (self.ahead(knight), other) if self.own_corners else (other, self.ahead(knight))
        return any(area.overlaps(Box(row, column, 1, 1)) for row in (r, r + h - 1) for column in (c, c + w - 1))


tweak("overlap-test/own-corners", CornersOnly, own_corners=True)


@variant("overlap-test/always-true")
class AlwaysOverlaps(Rectangles):
    def collides(self, knight: int, other: Box) -> bool:
        return True
