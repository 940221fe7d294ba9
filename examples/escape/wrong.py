from collections import deque

n, m, f = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(n)]
wall = [[list(map(int, input().split())) for _ in range(m)] for _ in range(5)]
EAST, WEST, SOUTH, NORTH, TOP, FLOOR = range(6)
RIGHT_OF = [NORTH, SOUTH, EAST, WEST]
LEFT_OF = [SOUTH, NORTH, WEST, EAST]
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
last = m - 1
top, left = min((r, c) for r in range(n) for c in range(n) if floor[r][c] == 3)

# the turn from which each floor cell is closed
closed = [[10**9] * n for _ in range(n)]
for _ in range(f):
    r, c, d, v = map(int, input().split())
    turn = 0
    while 0 <= r < n and 0 <= c < n and floor[r][c] == 0:
        closed[r][c] = turn
        r, c, turn = r + dr[d], c + dc[d], turn + v


def move(face, r, c, d):
    nr, nc = r + dr[d], c + dc[d]
    if face == FLOOR or (0 <= nr < m and 0 <= nc < m):
        return face, nr, nc
    if face == TOP:
        return d, 0, [last - r, r, c, c][d]
    if nc == m:
        return RIGHT_OF[face], r, 0
    if nc < 0:
        return LEFT_OF[face], r, last
    if nr < 0:
        nr, nc = [(last - c, last), (c, 0), (last, c), (0, last - c)][face]
        return TOP, nr, nc
    nr, nc = [(last - c, m), (c, -1), (m, c), (-1, last - c)][face]
    return FLOOR, top + nr, left + nc


def can_enter(face, r, c, turn):
    if face != FLOOR:
        return wall[face][r][c] == 0
    return 0 <= r < n and 0 <= c < n and floor[r][c] in (0, 4) and turn < closed[r][c]


def bfs():
    start = next((TOP, r, c) for r in range(m) for c in range(m) if wall[TOP][r][c] == 2)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        now = queue.popleft()
        face, r, c = now
        if face == FLOOR and floor[r][c] == 4:
            return dist[now]
        for d in range(4):
            nxt = move(face, r, c, d)
            if nxt not in dist and can_enter(*nxt, dist[now] + 1):
                dist[nxt] = dist[now] + 1
                queue.append(nxt)
    return -1


print(bfs())
