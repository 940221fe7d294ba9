"""Sandpile: a whole problem, with only the parts that are required."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridjudge.kit import Event, Game, Numbers, Problem, State, Text, as_lines, as_rows, outside

MAX_SIDE, MAX_TICKS, MAX_GRAINS = 12, 50, 20
GRAINS = Text("The grains on a cell", "모래알 수")


class Pile(NamedTuple):
    ticks: int
    grains: tuple[tuple[int, ...], ...]


class Toppling(Game[Pile]):
    def __init__(self, case: Pile) -> None:
        super().__init__(case)
        self.grains = [list(row) for row in case.grains]

    def play(self) -> Iterator[list[Event]]:
        for _ in range(self.case.ticks):
            full = [(r, c) for r, row in enumerate(self.grains) for c, grains in enumerate(row) if grains >= 4]
            for row, column in full:
                self.topple(row, column)
            yield [{"kind": "topple", "cells": [[row + 1, column + 1] for row, column in full]}]

    def topple(self, row: int, column: int) -> None:
        self.grains[row][column] -= 4
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < len(self.grains) and 0 <= c < len(self.grains[0]):
                self.grains[r][c] += 1

    def state(self) -> State:
        return {"grains": self.answer()}

    def answer(self) -> list[list[int]]:
        return [list(row) for row in self.grains]


class Sandpile(Problem[Pile]):
    name = "sandpile"
    title = Text("Sandpile", "모래 더미")
    statement = Text(
        "Input: R C T, then R rows of C grain counts (R, C <= 12; T <= 50; counts <= 20). In each of T ticks, all "
        "cells with 4 or more grains at once give one to each side. Grains that leave the board are lost. "
        "Print the final board.",
        "입력: R C T와 R행 C열의 모래알 수(R, C <= 12, T <= 50, 모래알 <= 20). T초 동안 매초, 모래알이 4개 이상인 "
        "칸은 동시에 상하좌우로 하나씩 나눠 줍니다. 격자 밖으로 나간 모래알은 사라집니다. 마지막 격자를 출력합니다.",
    )
    samples = ("2 3 2\n0 8 0\n1 0 1\n",)
    rules = Toppling

    def read(self, text: str) -> Pile:
        numbers = Numbers(text)
        rows, columns, ticks = numbers.take("R", 1, 1000), numbers.take("C", 1, 1000), numbers.take("T", 0, 10**6)
        board = numbers.table(Text("the board", "격자"), rows, columns)
        numbers.finish()
        return Pile(ticks, tuple(map(tuple, as_rows(board.cells(GRAINS, 0, 10**9), columns))))

    def write(self, case: Pile) -> str:
        return as_lines([(len(case.grains), len(case.grains[0]), case.ticks), *case.grains])

    def broken_limit(self, case: Pile) -> Text | None:
        return (
            outside("R", len(case.grains), 1, MAX_SIDE)
            or outside("C", len(case.grains[0]), 1, MAX_SIDE)
            or outside("T", case.ticks, 1, MAX_TICKS)
            or outside(GRAINS, max(map(max, case.grains)), 0, MAX_GRAINS)
        )

    def generate(self, random: Random, scale: float) -> Pile:
        rows, columns = (random.randint(1, 2 + round((MAX_SIDE - 2) * scale)) for _ in range(2))
        most = random.choice((4, 6, MAX_GRAINS))
        grains = tuple(tuple(random.randint(0, most) for _ in range(columns)) for _ in range(rows))
        return Pile(random.randint(1, 2 + round((MAX_TICKS - 2) * scale)), grains)


PROBLEM = Sandpile()
