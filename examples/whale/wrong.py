from collections import deque

n, r, c, d = map(int, input().split())
reef = [list(map(int, input().split())) for _ in range(n)]
r, c = r - 1, c - 1

dr = [0, 1, 0, -1]  # left, down, right, up: each is a left turn from the one before
dc = [-1, 0, 1, 0]
d = [3, 1, 0, 2][d - 1]
visited = [[False] * n for _ in range(n)]


def is_sea(x, y):
    return 0 <= x < n and 0 <= y < n and reef[x][y] == 0


def explore():
    for turn in (0, 1, 3, 2):
        nd = (d + turn) % 4
        x, y = r + dr[nd], c + dc[nd]
        if is_sea(x, y) and not visited[x][y]:
            return x, y, nd
    return None


def swim():
    seen = {(r, c)}
    queue = deque([(0, r, c, d)])
    best = None
    while queue:
        dist, x, y, last = queue.popleft()
        if not visited[x][y] and (best is None or (dist, x, y) < best[:3]):
            best = (dist, x, y, last)
        if best is not None:
            continue
        for nd in range(4):
            nx, ny = x + dr[nd], y + dc[nd]
            if is_sea(nx, ny) and (nx, ny) not in seen:
                seen.add((nx, ny))
                queue.append((dist + 1, nx, ny, nd))
    if best is None:
        return None
    return best[1], best[2], d


while True:
    visited[r][c] = True
    print(r + 1, c + 1)
    found = explore() or swim()
    if found is None:
        break
    r, c, d = found
