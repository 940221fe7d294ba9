"""An experiment as a picture: the old dish with the new colony in it, and beside it the dish after the transfer."""

from collections.abc import Iterator, Sequence
from functools import reduce

from gridjudge.kit import Cell, Event, Mark, Outline, Role, Scene, Stage, Step, Text, Tile, of_kind, unshown
from gridjudge.problems.microbes.case import MicrobesCase

_MOST_TOLD = 5
_VANISHED: dict[str, Role] = {"split": "target", "drop": "blocked"}


class MicrobesStage(Stage[MicrobesCase]):
    """x runs to the right and y upwards, as in the statement's figures."""

    def tell(self, step: Step) -> list[Text]:
        if not step.events:
            return []
        told = [self.sentence(event) for event in of_kind(step, "add")]
        told += self._each_or_all(of_kind(step, "bite"), "bites")
        told += self._each_or_all(of_kind(step, "swallow"), "swallows")
        told += map(self.sentence, of_kind(step, "split"))
        if len(moves := of_kind(step, "transfer")) > _MOST_TOLD:
            told += [*self._each_or_all(moves, "transfers"), *map(self.sentence, of_kind(step, "drop"))]
        else:
            told += map(self.sentence, of_kind(step, "tie", "transfer", "drop"))
        return [*told, self._scoring(step)]

    def draw(self, step: Step) -> Scene:
        """A state with no events, such as a solution's own, is one dish."""
        numbers = [str(line) for line in range(self.case.side)]
        tiles, across = self._tiles(step.state["dish"]), numbers
        if step.events:
            pairs = zip(self._tiles(step.state["poured"]), tiles, strict=True)
            tiles, across = [[*old, Tile(ground="void"), *new] for old, new in pairs], [*numbers, "", *numbers]
        marks, outlines = list(self.marks(step)), list(self.outlines(step))
        return Scene(tiles, marks=marks, tally=self.tally(step), outlines=outlines, rulers=(numbers[::-1], across))

    def marks(self, step: Step) -> Iterator[Mark]:
        vanished = {event["colony"]: _VANISHED[event["kind"]] for event in of_kind(step, *_VANISHED)}
        for x, column in enumerate(step.state["poured"]):
            yield from (Mark(self._place((x, y)), vanished[one]) for y, one in enumerate(column) if one in vanished)

    def outlines(self, step: Step) -> Iterator[Outline]:
        """The new colony, where it is added and where it goes."""
        for added in of_kind(step, "add"):
            (x, y), (last_x, last_y) = unshown(added["first"]), unshown(added["last"])
            width, height = last_x - x + 1, last_y - y + 1
            yield Outline(self._place((x, last_y)), height, width, "actor")
            for moved in of_kind(step, "transfer"):
                if moved["colony"] == added["colony"]:
                    x, y = unshown(moved["corner"])
                    yield Outline(self._place((self.case.side + 1 + x, y + height - 1)), height, width, "actor")

    def tally(self, step: Step) -> Text | None:
        return next((self.words["tally"](points=event["points"]) for event in of_kind(step, "score")), None)

    def drawn(self, pair: Sequence[int]) -> Cell:
        return self._place(unshown(pair))

    def _place(self, cell: Cell) -> Cell:
        return self.case.side - 1 - cell[1], cell[0]

    def _tiles(self, dish: Sequence[Sequence[int]]) -> list[list[Tile]]:
        lines = range(self.case.side)
        return [[Tile(str(dish[x][y]), tint=dish[x][y]) if dish[x][y] else Tile() for x in lines] for y in lines[::-1]]

    def _each_or_all(self, events: list[Event], key: str) -> list[Text]:
        if len(events) <= _MOST_TOLD:
            return [self.sentence(event) for event in events]
        return [self.words[f"events.{key}"](colonies=[event["colony"] for event in events])]

    def _scoring(self, step: Step) -> Text:
        pairs, (score,) = of_kind(step, "touch"), of_kind(step, "score")
        if not 0 < len(pairs) <= _MOST_TOLD:
            return self.sentence(score, "many-pairs" if pairs else "no-pair", count=len(pairs))
        named = [self.words["pair"](one=pair["colonies"][0], other=pair["colonies"][1]) for pair in pairs]
        terms = [self.words["term"](one=pair["areas"][0], other=pair["areas"][1]) for pair in pairs]
        total = reduce(lambda earlier, term: self.words["sum"](earlier=earlier, term=term), terms)
        return self.sentence(score, pairs=named, sum=total)
