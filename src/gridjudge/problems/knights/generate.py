"""Knights cases: varied random ones, the limits, and mirror images."""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from gridjudge.core.grid import transposed
from gridjudge.problems.knights.case import (
    DIRECTIONS,
    EMPTY,
    MAX_HEALTH,
    MAX_KNIGHTS,
    MAX_ORDERS,
    MAX_SIDE,
    MIN_SIDE,
    TRAP,
    WALL,
    Box,
    KnightsCase,
    Order,
)
from gridjudge.problems.knights.rules import KnightsRules


def generate(random: Random, scale: float) -> KnightsCase:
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
    case = KnightsCase.of(terrain, boxes, [random.choice(healths) for _ in boxes], [])
    # Stale state only shows after many orders, and on a small board they cost little.
    most_orders = 5 + round((MAX_ORDERS - 5) * max(scale**1.5, random.choice((0, 0, 0.15, 0.5))))
    case = next(islice(mirrors(case), random.randrange(8), None)) if layered else case
    return case.with_orders(_orders(random, case, random.randint(1 + most_orders // 4, most_orders)))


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


def _orders(random: Random, case: KnightsCase, count: int) -> list[Order]:
    """Orders chosen while playing, so that many of them push somebody."""
    game = KnightsRules(case)

    def reach(order: Order) -> int:
        return len(game.gather(order[0], DIRECTIONS[order[1]]))

    tries = random.choice((1, 2, 3, 6))
    orders = []
    for _ in range(count):
        options = [(random.randrange(len(case.boxes)), random.randrange(4)) for _ in range(tries)]
        knight, heading = max(options, key=reach) if tries > 1 else options[0]
        orders.append((knight, heading))
        if game.obeys(knight, DIRECTIONS[heading]):
            game.carry_out(knight, DIRECTIONS[heading])
    return orders


def prospect(random: Random) -> KnightsCase:
    return generate(random, random.choice((0.0, 0.1, 0.15, 0.2, 0.25, 0.3)))


def _on_traps(side: int, boxes: list[Box], orders: list[Order]) -> KnightsCase:
    return KnightsCase.of([[TRAP] * side] * side, boxes, [MAX_HEALTH] * len(boxes), orders)


def _brick_wall(forks: int, brick: int) -> list[Box]:
    """Columns of one tall knight and of three short ones in turn, so that routes fork and join again and again."""
    boxes = [Box(0, 0, 3 * brick, 1)]
    for column in range(1, 2 * forks, 2):
        boxes += [*(Box(at * brick, column, brick, 1) for at in range(3)), Box(0, column + 1, 3 * brick, 1)]
    return boxes


def edge_cases() -> Iterator[KnightsCase]:
    last = MAX_SIDE - 1
    yield _on_traps(MIN_SIDE, [Box(0, 0, MIN_SIDE, MIN_SIDE)], [(0, heading) for heading in range(4)])
    yield _on_traps(MIN_SIDE, [Box(at // 3, at % 3, 1, 1) for at in range(8)], [(6, 1), (0, 2), (2, 3), (7, 0)])
    diamond = [Box(0, 0, 2, 1), Box(0, 1, 1, 1), Box(1, 1, 1, 1), Box(0, 2, 2, 1)]
    lopsided = [Box(0, 0, 2, 1), Box(0, 1, 1, 2), Box(1, 1, 1, 1), Box(1, 2, 1, 1), Box(0, 3, 2, 1)]
    line = [Box(last, at, 1, 1) for at in range(MAX_KNIGHTS)]
    for case in (
        _on_traps(6, diamond, [(0, 1)]),
        _on_traps(7, lopsided, [(0, 1), (0, 1)]),
        _on_traps(8, _brick_wall(2, 1), [(0, 1), (0, 1)]),
        _on_traps(MAX_SIDE, [Box(last, last - 3, 1, 1), Box(last, last - 2, 1, 1)], [(0, 1)] * 3),
        _on_traps(MAX_SIDE, [Box(0, 0, MAX_SIDE, 1), Box(0, 1, MAX_SIDE, 2)], [(0, 1)]),
        _on_traps(MAX_SIDE, line, [(0, 1)] * 11 + [(MAX_KNIGHTS - 1, 3)] * 11),
    ):
        yield from list(mirrors(case))[::2]
    yield _on_traps(MAX_SIDE, line, ([(0, 1)] * 10 + [(MAX_KNIGHTS - 1, 3)] * 10) * (MAX_ORDERS // 20))


def slow_cases() -> Iterator[KnightsCase]:
    """A brick wall of nearly the most knights, and two knights of nearly the whole board, pushed to and fro."""
    boxes = _brick_wall(7, MAX_SIDE // 3)
    terrain = [[EMPTY] * MAX_SIDE for _ in range(MAX_SIDE)]
    terrain[0][8] = TRAP
    orders = [(0, 1), (len(boxes) - 1, 3)] * (MAX_ORDERS // 2)
    yield KnightsCase.of(terrain, boxes, [MAX_HEALTH] * len(boxes), orders)
    giants = [Box(0, 0, MAX_SIDE, 19), Box(0, 19, MAX_SIDE, 19)]
    yield KnightsCase.of(terrain, giants, [MAX_HEALTH] * 2, [(0, 1), (1, 3)] * (MAX_ORDERS // 2))


def mirrors(case: KnightsCase) -> Iterator[KnightsCase]:
    """The eight images of a case. Every second one is a rotation."""
    for _ in range(4):
        yield case
        boxes = [Box(box.column, box.row, box.width, box.height) for box in case.boxes]
        case = KnightsCase.of(transposed(case.board), boxes, case.healths, [(who, 3 - way) for who, way in case.orders])
        yield case
        boxes = [box._replace(row=case.side - box.row - box.height) for box in case.boxes]
        orders = [(who, way if way % 2 else 2 - way) for who, way in case.orders]
        case = KnightsCase.of(case.board[::-1], boxes, case.healths, orders)
