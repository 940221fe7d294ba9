"""A second as a picture: the square after its turn, what it carried, and the runners' steps outside it."""

from collections.abc import Iterator

from gridjudge.kit import (
    Cell,
    Event,
    Mark,
    Outline,
    Piece,
    Role,
    Stage,
    State,
    Step,
    Text,
    Tile,
    Trail,
    of_kind,
    shown,
    unshown,
)
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.square import Square

_MOST_STEPS_TOLD = 4


class MazeStage(Stage[MazeCase]):
    def tell(self, step: Step) -> list[Text]:
        """Runners that stay share a sentence, and so do many that step."""
        told, rest = [], step.events
        if len(stays := of_kind(step, "stay")) > 1:
            told.append(self.words["events.stay-many"](runners=[event["runner"] for event in stays]))
            rest = [event for event in rest if event not in stays]
        if len(walks := of_kind(step, "walk")) > _MOST_STEPS_TOLD:
            told.append(self.words["events.walk-many"](steps=[self.sentence(event, "walk-brief") for event in walks]))
            rest = [event for event in rest if event not in walks]
        return told + super().tell(step._replace(events=rest))

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "walk" and not key:
            key = "walk-walled" if event["walled"] else "walk-vertical" if event["runner_up"] else key
        return super().sentence(event, key, **more)

    def rival(self, event: Event) -> object:
        rival = super().rival(event)
        return self.words["rival"](corner=rival) if event["kind"] == "square" else rival

    def tile(self, cell: Cell, state: State) -> Tile:
        if shown(cell) == state["exit"]:
            return Tile("E", "goal")
        strength = state["walls"][cell[0]][cell[1]]
        return Tile(str(strength), "wall") if strength else Tile()

    def pieces(self, step: Step) -> Iterator[Piece]:
        roles: dict[int, Role] = {event["runner"]: "blocked" for event in of_kind(step, "stay")}
        roles |= {event["runner"]: "moved" for event in of_kind(step, "ride")}
        return self.crowd(step.state["runners"], roles)

    def label(self, piece: int) -> str:
        """A bare number would pass for a wall's strength."""
        return f"P{piece}"

    def outlines(self, step: Step) -> Iterator[Outline]:
        for event in of_kind(step, "square"):
            yield Outline(unshown(event["corner"]), event["side"], event["side"], "actor", "↻")

    def marks(self, step: Step) -> Iterator[Mark]:
        return (Mark(unshown(cell), "gone") for event in of_kind(step, "fall") for cell in event["cells"])

    def trails(self, step: Step) -> Iterator[Trail]:
        """A step into the square is left out, since the cell that it led to has turned away."""
        turned = [Square(event["side"], *unshown(event["corner"])) for event in of_kind(step, "square")]
        steps = [one for one in of_kind(step, "walk") if not any(it.holds(unshown(one["cell"])) for it in turned)]
        for event in (*steps, *of_kind(step, "ride", "exit")):
            role: Role = "road" if event["kind"] == "walk" else "moved"
            yield Trail([unshown(event["start"]), unshown(event["cell"])], role, wraps=False)

    def tally(self, step: Step) -> Text:
        return self.words["tally"](walked=step.state["walked"], left=sum(map(bool, step.state["runners"])))
