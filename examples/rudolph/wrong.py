n, m, p, c, d = map(int, input().split())
rx, ry = map(int, input().split())
board = [[0] * (n + 1) for _ in range(n + 1)]
pos = [None] * (p + 1)
alive = [True] * (p + 1)
score = [0] * (p + 1)
wake = [0] * (p + 1)
for _ in range(p):
    i, x, y = map(int, input().split())
    pos[i] = (x, y)
    board[x][y] = i


def in_range(x, y):
    return 1 <= x <= n and 1 <= y <= n


def dist(x, y, tx, ty):
    return (x - tx) ** 2 + (y - ty) ** 2


def fly(i, dx, dy, power, turn):
    score[i] += power
    wake[i] = max(wake[i], turn) + 2
    x, y = rx + dx * power, ry + dy * power
    while i:
        if not in_range(x, y):
            alive[i] = False
            break
        pos[i] = (x, y)
        board[x][y], i = i, board[x][y]
        x, y = x + dx, y + dy


for turn in range(1, m + 1):
    targets = [pos[i] for i in range(1, p + 1) if alive[i]]
    if not targets:
        break
    tx, ty = min(targets, key=lambda t: (dist(rx, ry, t[0], t[1]), -t[0], -t[1]))
    ways = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    dx, dy = min(ways, key=lambda w: dist(rx + w[0], ry + w[1], tx, ty))
    rx, ry = rx + dx, ry + dy
    if board[rx][ry]:
        hit = board[rx][ry]
        board[rx][ry] = 0
        fly(hit, dx, dy, c, turn)

    for i in range(1, p + 1):
        if not alive[i] or turn < wake[i]:
            continue
        x, y = pos[i]
        best, way = dist(x, y, rx, ry), None
        for dx, dy in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            nx, ny = x + dx, y + dy
            if in_range(nx, ny) and board[nx][ny] == 0 and dist(nx, ny, rx, ry) < best:
                best, way = dist(nx, ny, rx, ry), (dx, dy)
        if way is None:
            continue
        board[x][y] = 0
        x, y = x + way[0], y + way[1]
        if (x, y) == (rx, ry):
            fly(i, -way[0], -way[1], d, turn)
        else:
            pos[i] = (x, y)
            board[x][y] = i

    for i in range(1, p + 1):
        if alive[i]:
            score[i] += 1

print(*score[1:])
