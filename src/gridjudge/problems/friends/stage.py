"""The board after a round, with the blocks that fell, and a frame round each square that goes next."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Mark, Outline, Text, Tile, of_kind
from gridjudge.problems.friends.case import FriendsCase
from gridjudge.problems.friends.rules import square_at

_MOST_LISTED = 6


class FriendsStage(kit.Stage[FriendsCase]):
    def __init__(self, game: kit.Simulation[FriendsCase]) -> None:
        super().__init__(game)
        self._letters = list(dict.fromkeys([*self.case.board.flat, *range(26)]))

    def tell(self, step: kit.Step) -> list[Text]:
        fallen = sum(len(event["cells"]) for event in of_kind(step, "fall"))
        return [*super().tell(step), *([self.words["fallen"](count=fallen)] if fallen else [])]

    def sentence(self, event: kit.Event, key: str | None = None, **more: object) -> Text:
        count = len(event.get("squares", ()))
        return super().sentence(event, "remove-many" if count > _MOST_LISTED else key, count=count)

    def tile(self, cell: Cell, state: kit.State) -> Tile:
        letter = state["board"][cell[0]][cell[1]]
        return Tile() if letter == "." else Tile(letter, tint=self._letters.index(ord(letter) - ord("A")))

    def marks(self, step: kit.Step) -> Iterable[Mark]:
        return [Mark(kit.unshown(cell), "moved") for event in of_kind(step, "fall") for cell in event["cells"]]

    def outlines(self, step: kit.Step) -> Iterator[Outline]:
        board = step.state["board"]
        for corner in kit.every_cell((self.case.m - 1, self.case.n - 1)):
            if len(letters := {board[row][column] for row, column in square_at(corner)}) == 1 and "." not in letters:
                yield Outline(corner, 2, 2, "target")
