"""A year in words, and as a picture: trees as heat, the spray's rays, and the years of herbicide that are left."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Event, Mark, Scene, Stage, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.trees.case import WALL, TreesCase

_MOST_LISTED = 6


class TreesStage(Stage[TreesCase]):
    def tell(self, step: Step) -> list[Text]:
        told: list[Text] = []
        for event in step.events:
            if event["kind"] == "kill":
                told += self._spray(event, of_kind(step, "ray"), step.step + self.case.lasting)
            elif event["kind"] != "ray":
                told.append(self.sentence(event, where=self._where(event.get("cells", []))))
        return told

    def draw(self, step: Step) -> Scene:
        """A step with no events is the start, or a solution's state. Nobody has seen that solution's herbicide."""
        self._tallest = max(map(max, step.state["trees"]))
        unseen = {} if step.events else {"herbicide": [[0] * self.case.side] * self.case.side}
        return super().draw(step._replace(state={**step.state, **unseen}))

    def tile(self, cell: Cell, state: State) -> Tile:
        trees, years = (state[layer][cell[0]][cell[1]] for layer in ("trees", "herbicide"))
        if trees > 0:
            return Tile(str(trees), heat=round(trees / self._tallest, 2))
        if self.case.board.at(cell) == WALL:
            return Tile(ground="wall")
        return Tile(f"({years})", "lit", note=self.words["barred"](years=years)) if years else Tile(ground="empty")

    def marks(self, step: Step) -> Iterator[Mark]:
        sown = (unshown(cell) for event in of_kind(step, "spread") for cell in event["cells"])
        found = {cell: Mark(cell, "healed", f"+{step.state['trees'][cell[0]][cell[1]]}") for cell in sown}
        for ray in of_kind(step, "ray"):
            found[unshown(ray["cells"][-1])] = Mark(unshown(ray["cells"][-1]), "blocked")
        for kill in of_kind(step, "kill"):
            for at, (cell, count) in enumerate(zip(map(unshown, kill["cells"]), kill["counts"], strict=True)):
                found[cell] = Mark(cell, "target" if at else "actor", f"-{count}")
        return iter(found.values())

    def trails(self, step: Step) -> Iterator[Trail]:
        for ray in of_kind(step, "ray"):
            yield Trail([unshown(cell) for cell in (ray["start"], *ray["cells"])], "target", wraps=False)

    def _spray(self, kill: Event, rays: list[Event], until: int) -> Iterator[Text]:
        yield self.sentence(kill, where=self._where(kill["cells"]), until=until)
        for end in ("empty", "herbicide", "wall"):
            if stops := [ray["cells"][-1] for ray in rays if ray["end"] == end]:
                yield self.words[f"events.ray-{end}"](where=self._where(stops), until=until)

    def _where(self, cells: list[list[int]]) -> object:
        return list(map(self.spot, cells)) if len(cells) <= _MOST_LISTED else self.words["many-cells"](count=len(cells))
