def solution(board, skill):
    n, m = len(board), len(board[0])
    change = [[0] * (m + 1) for _ in range(n + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        if kind == 1:
            degree = -degree
        change[r1][c1] += degree
        change[r1][c2 + 1] -= degree
        change[r2 + 1][c1] -= degree
        change[r2 + 1][c2 + 1] += degree
    for r in range(n):
        for c in range(1, m):
            change[r][c] += change[r][c - 1]
    for r in range(1, n):
        for c in range(m):
            change[r][c] += change[r - 1][c]
    answer = 0
    for r in range(n):
        for c in range(m):
            if board[r][c] + change[r][c] > 0:
                answer += 1
    return answer
