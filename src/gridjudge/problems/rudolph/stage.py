"""A turn as a picture: who went where, who flew, and who is stunned."""

from collections.abc import Iterator

from gridjudge.kit import Event, Mark, Piece, Role, Stage, Step, Text, Trail, inside, of_kind, unshown
from gridjudge.problems.rudolph.case import RudolphCase

_MOVES: dict[str, Role] = {"walk": "road", "push": "hit", "hit": "hit", "bump": "hit"}


class RudolphStage(Stage[RudolphCase]):
    def rival(self, event: Event) -> object:
        if event["kind"] == "target":
            return self.words["santa"](santa=event["runner_up"])
        return super().rival(event)

    def pieces(self, step: Step) -> Iterator[Piece]:
        state = step.state
        roles: dict[int, Role] = {event["santa"]: "target" for event in of_kind(step, "target")}
        roles |= {event["santa"]: "hit" for event in of_kind(step, "hit", "bump", "push")}
        for santa, cell in enumerate(state["santas"], 1):
            if cell:
                sleeps = "z" * (state["stunned_until"][santa - 1] >= max(1, step.step))
                yield Piece(unshown(cell), 1, 1, str(santa), role=roles.get(santa), tag=sleeps)
        yield Piece(unshown(state["rudolph"]), 1, 1, "R", role="actor")

    def marks(self, step: Step) -> Iterator[Mark]:
        for event in of_kind(step, "hit", "bump", "push"):
            if not inside(unshown(event["cell"]), self.case.extent):
                yield Mark(unshown(event["start"]), "gone", str(event["santa"]))

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "charge", *_MOVES):
            (row, column), (to_row, to_column) = unshown(event["start"]), unshown(event["cell"])
            length = max(abs(to_row - row), abs(to_column - column))
            down, right = (to_row - row) // length, (to_column - column) // length
            line = [(row + down * gone, column + right * gone) for gone in range(length + 1)]
            yield Trail([cell for cell in line if inside(cell, self.case.extent)], _MOVES.get(event["kind"], "actor"))

    def tally(self, step: Step) -> Text:
        return self.words["tally"](scores=" ".join(map(str, step.state["scores"])))
