"""Boards that are filled from the moves, so that dolls pair up, often several deep."""

from collections.abc import Iterator, Sequence
from random import Random

from gridjudge.kit import runs
from gridjudge.problems.crane.case import CraneCase


def draft(random: Random, scale: float, pairing: float = 0.3, kinds_from: range | None = None) -> CraneCase:
    side = CraneCase.side.draw(random, scale)
    count = min(CraneCase.count.most, random.randint(3, 14 + round(scale * side * side)))
    used = random.sample(range(1, side + 1), random.randint(2, side))
    kinds = random.sample(kinds_from or range(1, random.choice((10, 10, 101))), random.randint(2, 5))
    moves = random.choices(used, k=count)
    room = {column: random.choice((0, 1, 2, side, side, side, side)) for column in used}
    stacks: list[list[int]] = [[] for _ in range(side)]
    basket: list[int] = []
    for column in moves:
        if len(stacks[column - 1]) < room[column]:
            doll = basket[-1] if basket and random.random() < pairing else random.choice(kinds)
            basket = basket[:-1] if basket[-1:] == [doll] else [*basket, doll]
            stacks[column - 1].append(doll)
    for column, stack in enumerate(stacks, 1):
        stack += random.choices(kinds, k=random.choice((0, 1, side)))
        del stack[room.get(column, random.randint(0, side)) :]
    return of_stacks(stacks, moves)


def of_stacks(stacks: Sequence[Sequence[int]], moves: Sequence[int]) -> CraneCase:
    """Each column's dolls come from the top down."""
    columns = [[0] * (len(stacks) - len(stack)) + list(stack) for stack in stacks]
    return CraneCase(board=list(zip(*columns, strict=True)), moves=[(column,) for column in moves])


def edge_cases() -> Iterator[CraneCase]:
    side, count = CraneCase.side.most, CraneCase.count.most
    in_order = [at // side % side + 1 for at in range(count)]
    rising = [at % 100 + 1 for at in range(side * side)]
    half = rising[: len(rising) // 2]
    for dolls in ([*rising[:-1], rising[-2]], [*half, *reversed(half)], [100] * len(rising)):
        yield of_stacks([dolls[at : at + side] for at in range(0, len(dolls), side)], in_order)
    yield of_stacks([[]] * 5, [1, 1, 5])
    yield of_stacks([[1]] * 5, [3])


def with_fewer_dolls(case: CraneCase) -> Iterator[CraneCase]:
    """A doll goes with the move that takes it, and those above it come down."""
    stacks = [list(filter(None, column)) for column in zip(*case.board.table, strict=True)]
    moves = [move.column for move in case.moves]
    yield of_stacks([stack[: moves.count(column)] for column, stack in enumerate(stacks, 1)], moves)
    dolls = [(column, moves[:at].count(column)) for at, column in enumerate(moves)]
    for run in map(set, runs(dolls)):
        kept = [
            [doll for at, doll in enumerate(one) if (column, at) not in run] for column, one in enumerate(stacks, 1)
        ]
        yield of_stacks(kept, [doll[0] for doll in dolls if doll not in run])
    yield from (of_stacks([*stacks[:at], one[:-1], *stacks[at + 1 :]], moves) for at, one in enumerate(stacks))
    used = sorted(set(moves))
    for side in range(max(len(used), CraneCase.side.least), case.side):
        kept = [stacks[column - 1][:side] for column in used] + [[]] * (side - len(used))
        yield of_stacks(kept, [used.index(column) + 1 for column in moves])
