# The rules in the plainest way, sharing no idea with the engine: whole straight runs, round after round.
def solution(board):
    n, m = len(board), len(board[0])
    best = {(0, 0): -500}
    fresh = dict(best)
    while fresh:
        last, fresh = fresh, {}
        for (r, c), paid in last.items():
            for i, j in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                y, x, cost = r + i, c + j, paid + 600
                while 0 <= y < n and 0 <= x < m and board[y][x] == 0:
                    if (y, x) not in best or cost < best[y, x]:
                        best[y, x] = fresh[y, x] = cost
                    y, x, cost = y + i, x + j, cost + 100
    return max(0, best[n - 1, m - 1]) if (n - 1, m - 1) in best else None
