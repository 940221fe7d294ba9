n, m, h, k = map(int, input().split())
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
runners = []
for _ in range(m):
    x, y, d = map(int, input().split())
    runners.append((x, y, d))
tree = [[False] * (n + 1) for _ in range(n + 1)]
for _ in range(h):
    x, y = map(int, input().split())
    tree[x][y] = True


def in_range(x, y):
    return 1 <= x <= n and 1 <= y <= n


mid = (n + 1) // 2
sx, sy, sd = mid, mid, 0
going_out = True
score = 0
for turn in range(1, k + 1):
    for i in range(len(runners)):
        x, y, d = runners[i]
        if abs(x - sx) + abs(y - sy) > 3:
            continue
        if not in_range(x + dx[d], y + dy[d]):
            d = (d + 2) % 4
        if (x + dx[d], y + dy[d]) != (sx, sy):
            x, y = x + dx[d], y + dy[d]
        runners[i] = (x, y, d)

    sx, sy = sx + dx[sd], sy + dy[sd]
    if (sx, sy) == (1, 1):
        sd, going_out = 2, False
    elif (sx, sy) == (mid, mid):
        sd, going_out = 0, True
    elif sx + sy == n + 1 or (sx == sy and sx > mid) or (sx == sy - 1 and sx < mid):
        sd = (sd + 1) % 4 if going_out else (sd + 3) % 4

    caught = 0
    for i in range(3):
        x, y = sx + dx[sd] * i, sy + dy[sd] * i
        if not in_range(x, y) or tree[x][y]:
            break
        left = [runner for runner in runners if (runner[0], runner[1]) != (x, y)]
        caught += len(runners) - len(left)
        runners = left
    score += turn * caught

print(score)
