"""Row sums: a function problem on the 0.1.0 kit, whose answer is a list."""

from gridjudge.kit import Game, Numbers, Problem, Text, as_lines, as_rows, outside


class Adding(Game):
    def __init__(self, case):
        super().__init__(case)
        self.sums = []

    def play(self):
        for row in self.case:
            self.sums.append(sum(row))
            yield [{"kind": "add", "sum": sum(row)}]

    def state(self):
        return {"sums": self.answer()}

    def answer(self):
        return list(self.sums)


class Sums(Problem):
    name = "sums"
    title = Text("Row Sums")
    statement = Text("solution(columns, board) returns the sum of each row. As text: R C, then R rows of C digits.")
    samples = ("2 3\n1 2 3\n4 5 6\n",)
    function = "solution"
    rules = Adding

    def read(self, text):
        numbers = Numbers(text)
        rows, columns = numbers.take("R", 1, 100), numbers.take("C", 1, 100)
        cells = numbers.table("the board", rows, columns).cells("A digit", 0, 9)
        numbers.finish()
        return tuple(map(tuple, as_rows(cells, columns)))

    def write(self, case):
        return as_lines([(len(case), len(case[0])), *case])

    def arguments(self, case):
        return [len(case[0]), [list(row) for row in case]]

    def broken_limit(self, case):
        return outside("R", len(case), 1, 5) or outside("C", len(case[0]), 1, 5)

    def generate(self, random, scale):
        rows, columns = (random.randint(1, 1 + round(4 * scale)) for _ in range(2))
        return tuple(tuple(random.choices(range(10), k=columns)) for _ in range(rows))


PROBLEM = Sums()
