"""Boards that are built backwards, by pushing squares in under what stands, so that rounds follow each other."""

from collections.abc import Iterator
from random import Random

from gridjudge.problems.friends.case import FAIR_LETTERS, FriendsCase

_CODES = [ord(letter) - ord("A") for letter in FAIR_LETTERS]


def draft(random: Random, scale: float) -> FriendsCase:
    rows = min(FriendsCase.m.most, FriendsCase.m.draw(random, scale) + random.choice((0, 1, 2, 4)))
    return _board(
        random, rows, FriendsCase.n.draw(random, scale), random.sample(_CODES, random.choice((2, 3, 3, 4, 8)))
    )


def _board(random: Random, rows: int, columns: int, letters: list[int]) -> FriendsCase:
    stacks = [random.choices(letters, k=rows) for _ in range(columns)]
    for _ in range(random.randint(0, rows * columns // 4)):
        left, height, letter = random.randrange(columns - 1), random.randrange(rows - 1), random.choice(letters)
        for stack in stacks[left : left + 2]:
            stack[height:height] = [letter, letter]
    return FriendsCase(board=[[stack[height] for stack in stacks] for height in reversed(range(rows))])


def edge_cases() -> Iterator[FriendsCase]:
    most = FriendsCase.m.most
    yield from (_board(Random(0), *extent, _CODES[:3]) for extent in ((most, most), (2, most), (most, 2)))
    yield FriendsCase(board=[[0] * most] * most)
    yield FriendsCase(board=[[_CODES[(r // 2 * 5 + c // 2) % len(_CODES)] for c in range(10)] for r in range(10)])
    nested = [*range(most // 2), *reversed(range(most // 2))]
    yield FriendsCase(board=[[letter] * 2 for letter in nested])
