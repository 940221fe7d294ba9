"""The answer, with no pass over the whole board in a turn.

Repair is one global offset: a turret's power is its stored value plus the turns played, and taking part in a turn costs
it the 1 that it would have gained. Two tournament trees hold the two ends of the ranking.
"""

import numpy as np

from gridjudge.core.compiling import Array, compiled
from gridjudge.problems.turret.case import TurretCase

_STORED, _ATTACKED_AT, _PLACE = 0, 1, 2
_WEAKEST, _STRONGEST = 0, 1
_NOBODY = -1


def answer(case: TurretCase) -> int:
    return int(_play(case.rows, case.columns, case.turns, np.asarray(case.board.flat, np.int64)))


@compiled
def _replay_matches(tree: Array, keys: Array, node: int, last: int) -> None:
    """Decide the matches from this node up to `last`, in both trees."""
    while node >= last:
        for end in (_WEAKEST, _STRONGEST):
            one, other = tree[2 * node, end], tree[2 * node + 1, end]
            if one == _NOBODY or other == _NOBODY:
                tree[node, end] = max(one, other)
                continue
            if keys[one, _STORED] != keys[other, _STORED]:
                weaker = keys[one, _STORED] < keys[other, _STORED]
            elif keys[one, _ATTACKED_AT] != keys[other, _ATTACKED_AT]:
                weaker = keys[one, _ATTACKED_AT] > keys[other, _ATTACKED_AT]
            else:
                weaker = keys[one, _PLACE] > keys[other, _PLACE]
            tree[node, end] = one if weaker == (end == _WEAKEST) else other
        node >>= 1


@compiled
def _neighbours(rows: int, columns: int) -> Array:
    """For each cell, the next one right, down, left and up."""
    table = np.empty((rows * columns, 4), np.int32)
    for row in range(rows):
        for column in range(columns):
            cell = row * columns + column
            table[cell, 0] = row * columns + (column + 1) % columns
            table[cell, 1] = (row + 1) % rows * columns + column
            table[cell, 2] = row * columns + (column + columns - 1) % columns
            table[cell, 3] = (row + rows - 1) % rows * columns + column
    return table


@compiled
def _search(
    neighbours: Array, seen_at: Array, came_from: Array, queue: Array, attacker: int, target: int, turn: int
) -> bool:
    """Breadth first, stopping at the target. A dead turret counts as seen in every turn."""
    queue[0], seen_at[attacker] = attacker, turn
    head, tail = 0, 1
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(4):
            step = neighbours[cell, way]
            if seen_at[step] < turn:
                seen_at[step], came_from[step] = turn, cell
                if step == target:
                    return True
                queue[tail] = step
                tail += 1
    return False


@compiled
def _play(rows: int, columns: int, turns: int, powers: Array) -> int:
    cells, dead = rows * columns, turns + 1
    keys, tree = np.zeros((cells, 3), np.int64), np.full((2 * cells, 2), _NOBODY, np.int32)
    seen_at, hit_at = np.full(cells, dead, np.int32), np.zeros(cells, np.int32)
    came_from, queue, involved = np.empty(cells, np.int32), np.empty(cells, np.int32), np.empty(cells + 2, np.int32)
    neighbours = _neighbours(rows, columns)
    for cell in range(cells):
        row, column = divmod(cell, columns)
        keys[cell, _STORED], keys[cell, _PLACE] = powers[cell], (row + column) * columns + column
        if powers[cell]:
            tree[cells + cell, _WEAKEST] = tree[cells + cell, _STRONGEST] = cell
            seen_at[cell] = 0
    for node in range(cells - 1, 0, -1):
        _replay_matches(tree, keys, node, node)
    turn = 0
    while turn < turns and tree[1, _WEAKEST] != tree[1, _STRONGEST]:
        attacker, target = tree[1, _WEAKEST], tree[1, _STRONGEST]
        keys[attacker, _STORED] += rows + columns
        power = keys[attacker, _STORED] + turn
        turn += 1
        keys[attacker, _ATTACKED_AT] = hit_at[attacker] = hit_at[target] = turn
        involved[0], involved[1], count = attacker, target, 2
        if _search(neighbours, seen_at, came_from, queue, attacker, target, turn):
            cell = came_from[target]
            while cell != attacker:
                involved[count], cell = cell, came_from[cell]
                count += 1
        else:
            for middle in (neighbours[target, 3], target, neighbours[target, 1]):
                for cell in (neighbours[middle, 2], middle, neighbours[middle, 0]):
                    if seen_at[cell] != dead and hit_at[cell] != turn:
                        involved[count], hit_at[cell] = cell, turn
                        count += 1
        for at in range(count):
            cell = involved[at]
            keys[cell, _STORED] -= 1 + (0 if at == 0 else power if at == 1 else power // 2)
            if keys[cell, _STORED] + turn <= 0:
                tree[cells + cell, _WEAKEST] = tree[cells + cell, _STRONGEST] = _NOBODY
                seen_at[cell] = dead
        for at in range(count):
            _replay_matches(tree, keys, (cells + involved[at]) >> 1, 1)
    strongest = tree[1, _STRONGEST]
    return 0 if strongest == _NOBODY else int(keys[strongest, _STORED] + turn)
