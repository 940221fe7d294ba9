"""Random cases, and those at the limits."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from random import Random

from gridjudge.kit import DOWN, LEFT, RIGHT, SIDES, UP, Direction, mirrors
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import EMPTY, MAX_HEALTH, TRAP, WALL, KnightsCase
from gridjudge.problems.knights.rules import KnightsRules

MIN_SIDE, MAX_SIDE = KnightsCase.side.least, KnightsCase.side.most
MAX_KNIGHTS, MAX_ORDERS = KnightsCase.count.most, KnightsCase.turns.most
_ROTATIONS = (0, 3, 5, 6)  # among a case's eight mirror images
Orders = Sequence[tuple[int, Direction]]


def draft(random: Random, scale: float) -> KnightsCase:
    longest = 5 + round((MAX_SIDE - 5) * scale**2)
    side = random.randint(max(MIN_SIDE, longest // 2), longest)
    most = 4 + round((MAX_KNIGHTS - 4) * scale)
    count = random.randint(max(2, most // 3), most)
    layered = side > MIN_SIDE and random.random() < 0.3
    boxes = _layers(random, side, count + 2) if layered else _boxes(random, side, count)
    boxes = random.sample(boxes, len(boxes))[:MAX_KNIGHTS]
    traps, walls = random.choice((0.15, 0.4, 0.7, 1.0)), random.choice((0.0, 0.0, 0.05, 0.15))
    covered = {cell for box in boxes for cell in box.cells()}
    terrain = [
        [
            WALL if (r, c) not in covered and random.random() < walls else TRAP if random.random() < traps else EMPTY
            for c in range(side)
        ]
        for r in range(side)
    ]
    healths = random.choice(((1, 2, 3), (1, 1, 2, 20, 30), range(1, 11), range(1, MAX_HEALTH + 1), (MAX_HEALTH,)))
    case = KnightsCase(board=terrain, knights=[(box, random.choice(healths)) for box in boxes], orders=[])
    # Stale state only shows after many orders, and on a small board they cost little.
    most_orders = 5 + round((MAX_ORDERS - 5) * max(scale**1.5, random.choice((0, 0, 0.15, 0.5))))
    case = next(islice(mirrors(case), random.randrange(8), None)) if layered else case
    return case.replace(orders=_orders(random, case, random.randint(1 + most_orders // 4, most_orders)))


def _layers(random: Random, side: int, wanted: int) -> list[Box]:
    """A few thin layers, each cut into one to three knights, so that a push forks and joins again."""
    height = random.randint(2, min(side, 4))
    top, column = random.randint(0, side - height), random.randint(0, max(0, side - 6))
    boxes: list[Box] = []
    for layer in range(column, min(side - 1, column + 5)):
        pieces = 1 if (layer - column) % 2 == 0 and random.random() < 0.7 else random.randint(2, min(height, 3))
        cuts = [0, *sorted(random.sample(range(1, height), pieces - 1)), height]
        boxes += [Box(top + start, layer, end - start, 1) for start, end in pairwise(cuts)]
    return boxes[:wanted]


def _boxes(random: Random, side: int, wanted: int) -> list[Box]:
    """Knights that mostly touch one placed before, so that chains, forks and diamonds are common."""
    longest = min(side - 1, random.choice((1, 2, 2, 3, 3, 4, 2 + side // 4)))
    huddle = random.choice((0.3, 0.9, 1.0))
    boxes: list[Box] = []
    for _ in range(wanted * 8):
        height, width = random.randint(1, longest), random.randint(1, longest)
        row, column = random.randint(0, side - height), random.randint(0, side - width)
        if boxes and random.random() < huddle:
            near = random.choice(boxes)
            row = random.randint(near.row - height, near.row + near.height)
            column = random.randint(near.column - width, near.column + near.width)
        box = Box(row, column, height, width)
        if len(boxes) < wanted and box.fits(side) and not any(map(box.overlaps, boxes)):
            boxes.append(box)
    return boxes


def _orders(random: Random, case: KnightsCase, count: int) -> Orders:
    """Orders chosen while playing, so that many of them push somebody."""
    game = KnightsRules(case)

    def reach(order: tuple[int, Direction]) -> int:
        game.ordered, game.way = order
        return len(game.gather())

    tries, orders = random.choice((1, 2, 3, 6)), []
    for _ in range(count):
        options = [(random.randint(1, case.count), random.choice(SIDES)) for _ in range(tries)]
        orders.append(max(options, key=reach))
        list(game.command(*orders[-1]))
    return orders


def _healthy(board: list[list[int]], boxes: list[Box], orders: Orders) -> KnightsCase:
    return KnightsCase(board=board, knights=[(box, MAX_HEALTH) for box in boxes], orders=orders)


def _on_traps(side: int, boxes: list[Box], orders: Orders) -> KnightsCase:
    return _healthy([[TRAP] * side] * side, boxes, orders)


def _brick_wall(forks: int, brick: int) -> list[Box]:
    """Columns of one tall knight and of three short ones in turn, so that routes fork and join again and again."""
    boxes = [Box(0, 0, 3 * brick, 1)]
    for column in range(1, 2 * forks, 2):
        boxes += [*(Box(at * brick, column, brick, 1) for at in range(3)), Box(0, column + 1, 3 * brick, 1)]
    return boxes


def edge_cases() -> Iterator[KnightsCase]:
    last = MAX_SIDE - 1
    yield _on_traps(MIN_SIDE, [Box(0, 0, MIN_SIDE, MIN_SIDE)], [(1, way) for way in SIDES])
    crowd = [Box(at // 3, at % 3, 1, 1) for at in range(8)]
    yield _on_traps(MIN_SIDE, crowd, [(7, RIGHT), (1, DOWN), (3, LEFT), (8, UP)])
    diamond = [Box(0, 0, 2, 1), Box(0, 1, 1, 1), Box(1, 1, 1, 1), Box(0, 2, 2, 1)]
    lopsided = [Box(0, 0, 2, 1), Box(0, 1, 1, 2), Box(1, 1, 1, 1), Box(1, 2, 1, 1), Box(0, 3, 2, 1)]
    line = [Box(last, at, 1, 1) for at in range(MAX_KNIGHTS)]
    for case in (
        _on_traps(6, diamond, [(1, RIGHT)]),
        _on_traps(7, lopsided, [(1, RIGHT)] * 2),
        _on_traps(8, _brick_wall(2, 1), [(1, RIGHT)] * 2),
        _on_traps(MAX_SIDE, [Box(last, last - 3, 1, 1), Box(last, last - 2, 1, 1)], [(1, RIGHT)] * 3),
        _on_traps(MAX_SIDE, [Box(0, 0, MAX_SIDE, 1), Box(0, 1, MAX_SIDE, 2)], [(1, RIGHT)]),
        _on_traps(MAX_SIDE, line, [(1, RIGHT)] * 11 + [(MAX_KNIGHTS, LEFT)] * 11),
    ):
        yield from (image for at, image in enumerate(mirrors(case)) if at in _ROTATIONS)
    yield _on_traps(MAX_SIDE, line, ([(1, RIGHT)] * 10 + [(MAX_KNIGHTS, LEFT)] * 10) * (MAX_ORDERS // 20))


def slow_cases() -> Iterator[KnightsCase]:
    """A brick wall of nearly the most knights, and two knights of nearly the whole board, pushed to and fro."""
    boxes = _brick_wall(7, MAX_SIDE // 3)
    terrain = [[EMPTY] * MAX_SIDE for _ in range(MAX_SIDE)]
    terrain[0][8] = TRAP
    orders = [(1, RIGHT), (len(boxes), LEFT)] * (MAX_ORDERS // 2)
    yield _healthy(terrain, boxes, orders)
    giants = [Box(0, 0, MAX_SIDE, 19), Box(0, 19, MAX_SIDE, 19)]
    yield _healthy(terrain, giants, [(1, RIGHT), (2, LEFT)] * (MAX_ORDERS // 2))
