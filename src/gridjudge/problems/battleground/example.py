n, m, k = map(int, input().split())
floor = [[[g] if g else [] for g in map(int, input().split())] for _ in range(n)]
who = [[-1] * n for _ in range(n)]
row, col, way, base = [], [], [], []
for i in range(m):
    x, y, d, s = map(int, input().split())
    row.append(x - 1)
    col.append(y - 1)
    way.append(d)
    base.append(s)
    who[x - 1][y - 1] = i
gun = [0] * m
score = [0] * m
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


def settle(i, x, y):
    row[i], col[i] = x, y
    who[x][y] = i
    here = floor[x][y]
    if here and max(here) > gun[i]:
        if gun[i]:
            here.append(gun[i])
        gun[i] = max(here)
        here.remove(gun[i])


def run_away(i, x, y):
    if gun[i]:
        floor[x][y].append(gun[i])
    gun[i] = 0
    d = way[i]
    while not in_range(x + dx[d], y + dy[d]) or who[x + dx[d]][y + dy[d]] != -1:
        d = (d + 1) % 4
    way[i] = d
    settle(i, x + dx[d], y + dy[d])


for _ in range(k):
    for i in range(m):
        who[row[i]][col[i]] = -1
        if not in_range(row[i] + dx[way[i]], col[i] + dy[way[i]]):
            way[i] = (way[i] + 2) % 4
        x, y = row[i] + dx[way[i]], col[i] + dy[way[i]]
        j = who[x][y]
        if j == -1:
            settle(i, x, y)
            continue
        if (base[i] + gun[i], base[i]) > (base[j] + gun[j], base[j]):
            winner, loser = i, j
        else:
            winner, loser = j, i
        score[winner] += base[winner] + gun[winner] - base[loser] - gun[loser]
        run_away(loser, x, y)
        settle(winner, x, y)

print(*score)
