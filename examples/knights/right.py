size, n, q = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(size)]
knights = {}
first_health = {}
for i in range(1, n + 1):
    r, c, h, w, k = map(int, input().split())
    knights[i] = [r - 1, c - 1, h, w, k]
    first_health[i] = k

DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def count(r, c, h, w, kind):
    return sum(board[x][y] == kind for x in range(r, r + h) for y in range(c, c + w))


def find_group(start, d):
    group = [start]
    for i in group:
        r, c, h, w, _ = knights[i]
        r += DR[d]
        c += DC[d]
        if r < 0 or c < 0 or r + h > size or c + w > size or count(r, c, h, w, 2) > 0:
            return []
        for j, (r2, c2, h2, w2, k2) in knights.items():
            if j in group or k2 <= 0:
                continue
            if r < r2 + h2 and r2 < r + h and c < c2 + w2 and c2 < c + w:
                group.append(j)
    return group


for _ in range(q):
    start, d = map(int, input().split())
    if knights[start][4] <= 0:
        continue
    for i in find_group(start, d):
        knights[i][0] += DR[d]
        knights[i][1] += DC[d]
        if i != start:
            r, c, h, w, k = knights[i]
            knights[i][4] = k - count(r, c, h, w, 1)

print(sum(first_health[i] - knights[i][4] for i in knights if knights[i][4] > 0))
