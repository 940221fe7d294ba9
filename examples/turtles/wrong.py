from collections import deque

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
turtles = [list(map(int, input().split())) for _ in range(m)]
volcanoes = [tuple(map(int, input().split())) for _ in range(k)]
pressure = [0] * k
swimming = [True] * m
answer = [-1] * m
blocked = [row[:] for row in board]
for r, c in turtles:
    blocked[r][c] = 1

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def in_range(r, c):
    return 0 <= r < n and 0 <= c < n


def next_cell(sr, sc):
    first = {(sr, sc): (sr, sc)}
    queue = deque([(sr, sc)])
    while queue:
        r, c = queue.popleft()
        if r == n - 1 and c == n - 1:
            return first[r, c]
        for dr, dc in DIRS:
            nr, nc = r + dr, c + dc
            if in_range(nr, nc) and not blocked[nr][nc] and (nr, nc) not in first:
                first[nr, nc] = (nr, nc) if (r, c) == (sr, sc) else first[r, c]
                queue.append((nr, nc))
    return sr, sc


def erupt(heat, r, c, p):
    for dr, dc in DIRS:
        nr, nc, h = r + dr, c + dc, p // 2
        while h > 0 and in_range(nr, nc) and board[nr][nc] == 0:
            heat[nr][nc] += h
            nr, nc, h = nr + dr, nc + dc, h // 2


for turn in range(1, 101):
    for i in range(m):
        if swimming[i]:
            r, c = turtles[i]
            nr, nc = next_cell(r, c)
            blocked[r][c] = 0
            turtles[i] = [nr, nc]
            if nr == n - 1 and nc == n - 1:
                swimming[i] = False
                answer[i] = turn
            else:
                blocked[nr][nc] = 1

    for j in range(k):
        pressure[j] += 10

    heat = [[0] * n for _ in range(n)]
    erupted = [False] * k
    changed = True
    while changed:
        changed = False
        for j, (r, c, p) in enumerate(volcanoes):
            if not erupted[j] and pressure[j] + heat[r][c] >= p:
                erupted[j] = True
                erupt(heat, r, c, p)
                changed = True

    for i in range(m):
        r, c = turtles[i]
        if heat[r][c] >= 20:
            swimming[i] = False

    for j in range(k):
        if erupted[j]:
            pressure[j] = 0

    if not any(swimming):
        break

for turn in answer:
    print(turn)
