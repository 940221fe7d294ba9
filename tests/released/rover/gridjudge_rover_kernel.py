"""Rover's kernel, in plain Python. It keeps the cases it was given, so that a test can tell that it ran."""

ANSWERED = []


def answer(case):
    ANSWERED.append(case)
    crops, row, column, total = [list(row) for row in case.crops], 0, 0, 0
    for order in case.orders:
        row = (row + (-1, 0, 1, 0)[order]) % len(crops)
        column = (column + (0, 1, 0, -1)[order]) % len(crops[0])
        total += (crops[row][column] + 1) // 2
        crops[row][column] //= 2
    return total
