"""The arguments: the board's height and width, and a string of capitals for each row."""

from string import ascii_uppercase

from gridjudge.kit import Arguments, Letters, Side, Text, Words

FAIR_LETTERS = ascii_uppercase.replace("X", "")


class FriendsCase(Arguments):
    words = Words(__file__)

    m = Side("m", 2, 30)
    n = Side("n", 2, 30)
    board = Letters(ascii_uppercase)
    signature = (m, n, board)

    def broken_guarantee(self) -> Text | None:
        return self.words["illegal.letter-x"] if ascii_uppercase.index("X") in self.board.flat else None
