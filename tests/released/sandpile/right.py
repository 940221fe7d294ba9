rows, columns, ticks = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]

for _ in range(ticks):
    before = [row[:] for row in board]
    for x in range(rows):
        for y in range(columns):
            if before[x][y] >= 4:
                board[x][y] -= 4
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if 0 <= nx < rows and 0 <= ny < columns:
                        board[nx][ny] += 1

for row in board:
    print(*row)
