"""A second as a picture: the square after its turn, what it carried, and the runners' steps outside it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gridjudge.kit import (
    Cell,
    Event,
    Mark,
    Outline,
    Piece,
    Role,
    Scene,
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


class MazeStage(Stage[MazeCase]):
    def tell(self, step: Step) -> list[Text]:
        """Those that stay share the first sentence."""
        staying = [event["runner"] for event in of_kind(step, "stay")]
        if len(staying) < 2:
            return super().tell(step)
        others = step._replace(events=[event for event in step.events if event["kind"] != "stay"])
        return [self.words["events.stay-many"](runners=staying), *super().tell(others)]

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "walk":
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
        for piece in self.crowd(step.state["runners"], roles):
            yield piece._replace(label=_label(piece.label)) if piece.label.isdecimal() else piece

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        labelled = [{"piece": _label(subject["piece"])} if "piece" in subject else subject for subject in subjects]
        return super().with_wrong_marked(scene, labelled)

    def outlines(self, step: Step) -> Iterator[Outline]:
        for event in of_kind(step, "square"):
            yield Outline(unshown(event["corner"]), event["side"], event["side"], "actor", "↻")

    def marks(self, step: Step) -> Iterator[Mark]:
        return (Mark(unshown(cell), "gone") for event in of_kind(step, "fall") for cell in event["cells"])

    def trails(self, step: Step) -> Iterator[Trail]:
        """A rider's own step is left out, since the cells on which it took it have turned away."""
        riders = {event["runner"] for event in of_kind(step, "ride")}
        steps = [event for event in of_kind(step, "walk") if event["runner"] not in riders]
        for event in (*steps, *of_kind(step, "ride", "exit")):
            role: Role = "road" if event["kind"] == "walk" else "moved"
            yield Trail([unshown(event["start"]), unshown(event["cell"])], role, wraps=False)

    def tally(self, step: Step) -> Text:
        return self.words["tally"](walked=step.state["walked"], left=sum(map(bool, step.state["runners"])))


def _label(runner: object) -> str:
    """A bare number would pass for a wall's strength."""
    return f"P{runner}"
