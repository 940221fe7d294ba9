m, t = map(int, input().split())
pr, pc = map(int, input().split())
dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]
monsters = {}
for _ in range(m):
    r, c, d = map(int, input().split())
    monsters[(r, c, d - 1)] = monsters.get((r, c, d - 1), 0) + 1
corpse = [[0] * 5 for _ in range(5)]


def in_range(r, c):
    return 1 <= r <= 4 and 1 <= c <= 4


def next_place(r, c, d):
    for i in range(8):
        nd = (d + i) % 8
        nr, nc = r + dr[nd], c + dc[nd]
        if in_range(nr, nc) and corpse[nr][nc] == 0 and (nr, nc) != (pr, pc):
            return nr, nc, nd
    return r, c, d


def search(r, c, path):
    global best, best_path
    if len(path) == 3:
        eaten = sum(count[x][y] for x, y in set(path))
        if eaten > best:
            best, best_path = eaten, path
        return
    for d in (0, 2, 4, 6):
        nr, nc = r + dr[d], c + dc[d]
        if in_range(nr, nc):
            search(nr, nc, [*path, (nr, nc)])


for _ in range(t):
    eggs = monsters
    monsters = {}
    count = [[0] * 5 for _ in range(5)]
    for (r, c, d), number in eggs.items():
        r, c, d = next_place(r, c, d)
        monsters[(r, c, d)] = monsters.get((r, c, d), 0) + number
        count[r][c] += number

    best, best_path = -1, []
    search(pr, pc, [])
    for r, c in best_path:
        if count[r][c] > 0:
            corpse[r][c] = 3
            for d in range(8):
                monsters.pop((r, c, d), None)
        pr, pc = r, c

    for r in range(1, 5):
        for c in range(1, 5):
            if corpse[r][c] > 0:
                corpse[r][c] -= 1

    for egg, number in eggs.items():
        monsters[egg] = monsters.get(egg, 0) + number

print(sum(monsters.values()))
