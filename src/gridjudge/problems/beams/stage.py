"""A command as a picture: the wall's grid lines, the piece that it names, and the pieces that lean on that one."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from gridjudge.kit import Bar, Event, Lattice, Role, Scene, Stage, Step, Text
from gridjudge.problems.beams.case import KIND_NAMES, PILLAR, BeamsCase

_WHOLE_WALL_UP_TO = 8
_ROLES: dict[str, Role] = {
    "install": "actor",
    "needed": "actor",
    "delete": "gone",
    "unsupported": "hit",
    "would-fall": "target",
}


class BeamsStage(Stage[BeamsCase]):
    def worded(self, name: str, fact: Any) -> object:
        if name == "piece":
            return self.words[KIND_NAMES[fact[2]]](x=fact[0], y=fact[1])
        return self.words[f"supports.{fact}"] if name == "support" and fact else fact

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        return super().sentence(event, key, needs=self.words[f"needs.{event['shape']}"], **more)

    def draw(self, step: Step) -> Scene:
        standing = set(map(tuple, step.state["pieces"]))
        roles = {tuple(event["piece"]): _ROLES.get(event["kind"]) for event in step.events}
        bars = [
            Bar(x, y, a == PILLAR, roles.get((x, y, a)), (x, y, a) in standing)
            for x, y, a in sorted({*standing, *roles})
        ]
        pillars = sum(a == PILLAR for _, _, a in standing)
        tally = self.words["tally"](pillars=pillars, beams=len(standing) - pillars)
        return Scene([], tally=tally, lattice=Lattice(*self._window, bars))

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        assert scene.lattice
        bars = {bar[:3]: bar for bar in scene.lattice.bars}
        for x, y, a in (subject["mark"] for subject in subjects):
            place = x, y, a == PILLAR
            bars[place] = Bar(*place, "wrong", solid=place in bars)
        return scene._replace(lattice=scene.lattice._replace(bars=list(bars.values())))

    @cached_property
    def _window(self) -> tuple[int, int, int]:
        """Of a large wall, only the part that the commands reach is drawn."""
        n, points = self.case.n, [command.point for command in self.case.build_frame]
        if n <= _WHOLE_WALL_UP_TO:
            return 0, n, n
        xs, ys = zip(*points or [(0, 0)], strict=True)
        return max(0, min(xs) - 2), min(n, max(xs) + 3), min(n, max(ys) + 2)
