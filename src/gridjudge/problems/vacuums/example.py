n, k, rounds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
robots = []
taken = [[False] * n for _ in range(n)]
for _ in range(k):
    r, c = map(int, input().split())
    robots.append((r - 1, c - 1))
    taken[r - 1][c - 1] = True
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]


def is_floor(r, c):
    return 0 <= r < n and 0 <= c < n and room[r][c] != -1


def find_dust(start):
    seen = {start}
    level = [start]
    while level:
        dirty = [(r, c) for r, c in level if room[r][c] > 0]
        if dirty:
            return min(dirty)
        following = []
        for r, c in level:
            for d in range(4):
                nr, nc = r + dr[d], c + dc[d]
                if is_floor(nr, nc) and not taken[nr][nc] and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    following.append((nr, nc))
        level = following
    return start


def clean(r, c):
    best, best_cells = -1, []
    for d in range(4):
        cells = [(r, c)]
        for side in (d, (d + 1) % 4, (d + 3) % 4):
            if is_floor(r + dr[side], c + dc[side]):
                cells.append((r + dr[side], c + dc[side]))
        amount = sum(min(room[x][y], 20) for x, y in cells)
        if amount > best:
            best, best_cells = amount, cells
    for x, y in best_cells:
        room[x][y] = max(0, room[x][y] - 20)


for _ in range(rounds):
    for i in range(k):
        r, c = robots[i]
        taken[r][c] = False
        r, c = find_dust((r, c))
        taken[r][c] = True
        robots[i] = (r, c)

    for r, c in robots:
        clean(r, c)

    for r in range(n):
        for c in range(n):
            if room[r][c] > 0:
                room[r][c] += 5

    after = [line[:] for line in room]
    for r in range(n):
        for c in range(n):
            if room[r][c] == 0:
                near = 0
                for d in range(4):
                    if is_floor(r + dr[d], c + dc[d]):
                        near += room[r + dr[d]][c + dc[d]]
                after[r][c] = near // 10
    room = after

    print(sum(dust for line in room for dust in line if dust > 0))
