def solution(columns, board):
    return [True if sum(row) == 1 else sum(row) for row in board]
