"""Random cases. Only arrivals are printed, so the volcanoes must be strong enough to matter and yet spare some."""

from random import Random

from gridjudge.kit import SIDES, Cell, ahead, every_cell
from gridjudge.problems.turtles.case import THRESHOLD, TurtlesCase
from gridjudge.problems.turtles.rules import TurtlesRules

_MOST_SEARCHED = 500
_WINDING_SIDE = 14
"""The smallest board on which a road from side to side takes over 100 turns."""


def draft(random: Random, scale: float) -> TurtlesCase:
    """The turtles swim once with no volcanoes. Those are then aimed at where the turtles will be."""
    side = min(TurtlesCase.side.draw(random, scale**4) + random.choice((0, 0, 1, 2)), TurtlesCase.side.most)
    count = min(TurtlesCase.turtle_count.draw(random, scale) + random.randint(0, 2), most_turtles(side))
    wanted = min(TurtlesCase.volcano_count.draw(random, scale) + random.randint(0, 2), TurtlesCase.volcano_count.most)
    blur = random.choice((side, 10 * side))  # the less, the further the turtles start from the haven
    cells = sorted(every_cell((side, side))[:-1], key=lambda cell: sum(cell) + blur * random.random())
    turtles, rest = random.sample(cells[:count], count), cells[count:]
    coral = set(random.sample(rest, round((len(rest) - 1) * random.choice((0, 0.1, 0.15, 0.2, 0.3)))))
    free = [cell for cell in rest if cell not in coral]
    sightings = _sightings(_case(side, coral, turtles, []))
    volcanoes: dict[Cell, int] = {}
    for _ in range(wanted if sightings and random.random() < 0.85 else 0):
        if len(volcanoes) < wanted:
            volcanoes = _ambush(*max(random.choices(sightings, k=2)), free, random) | volcanoes
    for cell in random.sample(free, min(len(free), max(0, wanted - len(volcanoes)))):
        volcanoes.setdefault(cell, random.randint(THRESHOLD.least, random.choice((50, 20 * side, THRESHOLD.most))))
    kept = min(len(volcanoes), TurtlesCase.volcano_count.most)
    return _case(side, coral, turtles, random.sample(list(volcanoes.items()), kept))


def most_turtles(side: int) -> int:
    """Each turtle searches the whole board in each turn, so a full large board costs much and shows no more."""
    return min(TurtlesCase.turtle_count.most, max(2, _MOST_SEARCHED // side**2))


def winding(side: int, distances: list[int]) -> TurtlesCase:
    """One road from side to side, with turtles at these distances from the haven. A harmless volcano ends it."""
    road: list[Cell] = []
    for lap, row in enumerate(range(side - 1, -1, -2)):
        columns = range(side) if lap % 2 else range(side - 1, -1, -1)
        road += [(row, column) for column in columns] + [(row - 1, columns[-1])] * (row > 0)
    coral = set(every_cell((side, side))) - set(road)
    return _case(side, coral, [road[distance] for distance in distances], [(road[-1], 1)])


def last_minute(random: Random) -> TurtlesCase:
    """A turtle that gets home within a turn or two of the limit, alone or after waiting for one in front."""
    turn, first = random.choice((100, 101, 101, 102)), random.randint(10, 49)
    return winding(_WINDING_SIDE, random.choice(([turn], [first, turn - first + 1], [turn - first, first])))


def fullest_sea() -> TurtlesCase:
    """Every size at its limit. The volcanoes lie in a row of their own, so the turtles swim all the way."""
    side, count = TurtlesCase.side.most, TurtlesCase.turtle_count.most
    volcanoes = [((0, 2 * at), THRESHOLD.most if at else 10) for at in range(TurtlesCase.volcano_count.most)]
    return _case(side, set(), [(2 + at % 2, at) for at in range(count)], volcanoes)


def _sightings(case: TurtlesCase) -> list[tuple[int, Cell]]:
    """Each turn, with each cell where a turtle is at its end."""
    game = TurtlesRules(case)
    return [(game.turn, cell) for _ in game.play() for cell in game.turtles.values()]


def _ambush(turn: int, target: Cell, free: list[Cell], random: Random) -> dict[Cell, int]:
    """A chain of volcanoes that goes off in this turn, or just fails to, and brings about a deadly heat to the cell."""
    gaps = random.choices((1, 1, 2), k=random.choice((0, 0, 1, 1, 2, 3)))
    period = random.choice([turn, *(part for part in range(2, turn) if turn % part == 0)])
    thresholds = [TurtlesRules.gain * period + _margin(random)]
    for gap in gaps:
        thresholds.append(TurtlesRules.gain * turn + (thresholds[-1] >> gap) + _margin(random))
    reach = (thresholds[-1] // TurtlesRules.deadly_heat).bit_length() - 1
    gaps.append(max(0, reach + random.choice((-1, 0, 0, 0, 1))))
    volcanoes: dict[Cell, int] = {}
    for gap, threshold in zip(gaps[::-1], thresholds[::-1], strict=True):
        places = [cell for way in SIDES if (cell := ahead(target, way, gap)) in free and cell not in volcanoes]
        if not places:
            break
        target = random.choice(places)
        volcanoes[target] = min(threshold, THRESHOLD.most)
    return volcanoes


def _margin(random: Random) -> int:
    return random.choice((0, 0, -1, -2, 1, -random.randint(1, 9), -random.randint(1, 9)))


def _case(side: int, coral: set[Cell], turtles: list[Cell], volcanoes: list[tuple[Cell, int]]) -> TurtlesCase:
    board = [[int((row, column) in coral) for column in range(side)] for row in range(side)]
    return TurtlesCase(board=board, turtles=[(cell,) for cell in turtles], volcanoes=volcanoes)
