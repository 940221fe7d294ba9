from collections import deque


def solution(board):
    n = len(board)
    moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    best = [[[10**9] * 4 for _ in range(n)] for _ in range(n)]
    queue = deque([(0, 0, -1, 0)])
    while queue:
        x, y, heading, cost = queue.popleft()
        for d, (dx, dy) in enumerate(moves):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < n and 0 <= ny < n) or board[nx][ny] == 1:
                continue
            new_cost = cost + 100
            if heading != -1 and heading != d:
                new_cost += 500
            if new_cost < best[nx][ny][d]:
                best[nx][ny][d] = new_cost
                queue.append((nx, ny, d, new_cost))
    return min(best[n - 1][n - 1])
