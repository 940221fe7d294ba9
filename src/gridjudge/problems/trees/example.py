n, m, k, c = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
poisoned_until = [[0] * n for _ in range(n)]
sides = [(-1, 0), (1, 0), (0, -1), (0, 1)]
near = [
    [[(x + dx, y + dy) for dx, dy in sides if 0 <= x + dx < n and 0 <= y + dy < n] for y in range(n)] for x in range(n)
]


def wooded():
    return [(x, y) for x in range(n) for y in range(n) if board[x][y] > 0]


def spray(x, y):
    count, cells = board[x][y], [(x, y)]
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        for step in range(1, k + 1):
            nx, ny = x + dx * step, y + dy * step
            if not (0 <= nx < n and 0 <= ny < n) or board[nx][ny] == -1:
                break
            cells.append((nx, ny))
            if board[nx][ny] == 0:
                break
            count += board[nx][ny]
    return count, cells


answer = 0
for year in range(1, m + 1):
    seeds = []
    for x, y in wooded():
        free = []
        for nx, ny in near[x][y]:
            if board[nx][ny] > 0:
                board[x][y] += 1
            elif board[nx][ny] == 0 and poisoned_until[nx][ny] < year:
                free.append((nx, ny))
        for nx, ny in free:
            seeds.append((nx, ny, board[x][y] // len(free)))
    for x, y, count in seeds:
        board[x][y] += count

    best, best_cells = 0, []
    for x, y in wooded():
        count, cells = spray(x, y)
        if count > best:
            best, best_cells = count, cells
    answer += best
    for x, y in best_cells:
        board[x][y] = 0
        poisoned_until[x][y] = year + c

print(answer)
