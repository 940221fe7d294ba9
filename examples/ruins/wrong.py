from collections import deque

k, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(5)]
wall = deque(map(int, input().split()))


def rotate(grid, x, y):
    result = [row[:] for row in grid]
    for i in range(3):
        for j in range(3):
            result[x + j][y + 2 - i] = grid[x + i][y + j]
    return result


def find(grid):
    visited = [[False] * 5 for _ in range(5)]
    found = []
    for i in range(5):
        for j in range(5):
            if visited[i][j]:
                continue
            visited[i][j] = True
            group = [(i, j)]
            queue = deque(group)
            while queue:
                x, y = queue.popleft()
                for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    nx, ny = x + dx, y + dy
                    if 0 <= nx < 5 and 0 <= ny < 5 and not visited[nx][ny] and grid[nx][ny] == grid[x][y]:
                        visited[nx][ny] = True
                        group.append((nx, ny))
                        queue.append((nx, ny))
            if len(group) >= 3:
                found += group
    return found


answer = []
for _ in range(k):
    best, best_board = 0, None
    for times in range(1, 4):
        for x in range(3):
            for y in range(3):
                turned = board
                for _ in range(times):
                    turned = rotate(turned, x, y)
                score = len(find(turned))
                if score > best:
                    best, best_board = score, turned
    if best_board is None:
        break
    board = best_board

    total = 0
    while True:
        cells = find(board)
        if not cells:
            break
        total += len(cells)
        cells.sort(key=lambda cell: (cell[1], -cell[0]))
        for x, y in cells:
            board[x][y] = wall.popleft()
    answer.append(total)

print(*answer)
