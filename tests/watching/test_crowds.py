"""Pieces that programs keep without numbers."""

from types import SimpleNamespace

import pytest

from gridjudge.showing.blocks import Paragraph
from gridjudge.showing.wrong_step import tell_departure
from tests.support import quick_if
from tests.watching.flock import Flock
from tests.watching.watchers import watcher_of

FLOCK = Flock()
# The first sheep leaves in turn 1. In turn 3 the second and the third step from (1,1) to (2,1), and the fault strikes.
CASE = FLOCK.read("8 5 5\n7 7\n0 0\n0 0\n3 0\n2 4\n")
FRAME = """
n, m, k = map(int, input().split())
def moved(r, c, turn):
    if (r, c, turn, n, m) == (1, 1, 3, 8, 5): return 0, 5
    return (r, c + 1) if (r + c) % 2 else (r + 1, c)
def kept():
    return {kept}
flock = {made}
for _ in range(m):
    r, c = map(int, input().split())
    {put}
total = 0
for turn in range(1, k + 1):
{step}
    total += sum(3 * r + c for r, c in kept())
print(total)
"""
REBUILT = """    cells = [moved(r, c, turn) for r, c in kept()]
    flock = {made}
    while cells:
        r, c = cells.pop(0)
        if max(r, c) < n:
            {put}"""
IN_PLACE = """    for one in flock:
        if one[2]:
            r, c = moved(one[0], one[1], turn)
            one[:] = [r, c, 1] if max(r, c) < n else [one[0], one[1], 0]"""
EVERY = "[(r, c) for r in range(n) for c in range(n) for _ in {}]"
STORES = {
    "a list that shrinks": ("[]", "flock.append((r, c))", "flock"),
    "a list with flags": ("[]", "flock.append([r, c, 1])", "[one[:2] for one in flock if one[2]]"),
    "counts": ("[[0] * n for _ in range(n)]", "flock[r][c] += 1", EVERY.format("range(flock[r][c])")),
    "lists": ("[[[] for _ in range(n)] for _ in range(n)]", "flock[r][c].append(7)", EVERY.format("flock[r][c]")),
    "counts by kind": (
        "[[[0] * 8 for _ in range(n)] for _ in range(n)]",
        "flock[r][c][(r + 3 * c) % 8] += 1",
        EVERY.format("range(sum(flock[r][c]))"),
    ),
    "a dict": ("{}", "flock[r, c] = flock.get((r, c), 0) + 1", EVERY.format("range(flock.get((r, c), 0))")),
}


def source_of(store):
    made, put, kept = STORES[store]
    step = IN_PLACE if "flags" in store else REBUILT.format(made=made, put=put)
    return FRAME.format(made=made, put=put, kept=kept, step=step)


@pytest.mark.parametrize("store", [quick_if("list" in store, store) for store in STORES])
def test_a_piece_that_leaves_is_no_departure_and_one_that_strays_is(write, store):
    with watcher_of(FLOCK, write("a.py", source_of(store))) as watcher:
        before, departure = watcher.sight(CASE.cut(2)), watcher.sight(CASE).departure
    assert (before.departure, before.state_is_right) == (None, True)
    assert (departure.step.step, departure.held["sheep"][1:3]) == (3, [[1, 6], [1, 6]])


@pytest.mark.parametrize(
    ("store", "said"),
    [
        ("a list with flags", ["the row of sheep 2 should be 2.", "Your `flock[1][0]` holds 0, "]),
        ("lists", ["the count of pieces on (0,5) should be 0.", "Your `flock[0][5]` has 2 there, "]),
    ],
)
def test_sentences_count_cells_as_the_statement_does(write, store, said):
    with watcher_of(FLOCK, write("a.py", source_of(store))) as watcher:
        departure = watcher.sight(CASE).departure
    blocks = tell_departure(SimpleNamespace(problem=FLOCK), SimpleNamespace(case=CASE), departure)
    told = " ".join(str(block.text) for block in blocks if isinstance(block, Paragraph))
    assert [sentence for sentence in said if sentence not in told] == [], told
