n, p, t = map(int, input().split())
food = [list(map(int, input().split())) for _ in range(n)]
pos = [tuple(int(v) - 1 for v in input().split()) for _ in range(p)]
total = [0] * p

for _ in range(t):
    for i in range(p):
        x, y = pos[i]
        best = -1
        for nx, ny in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in pos and food[nx][ny] > best:
                best, goal = food[nx][ny], (nx, ny)
        if best >= 0:
            x, y = pos[i] = goal
        bite = (food[x][y] + 1) // 2
        food[x][y] -= bite
        total[i] += bite

print(*total)
