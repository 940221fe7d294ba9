n, t = map(int, input().split())
food = [[{letter} for letter in input().strip()] for _ in range(n)]
faith = [list(map(int, input().split())) for _ in range(n)]
moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_group(x, y, seen):
    seen[x][y] = True
    group = [(x, y)]
    for cx, cy in group:
        for dx, dy in moves:
            nx, ny = cx + dx, cy + dy
            if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and food[nx][ny] == food[x][y]:
                seen[nx][ny] = True
                group.append((nx, ny))
    return group


for _ in range(t):
    seen = [[False] * n for _ in range(n)]
    leaders = []
    for i in range(n):
        for j in range(n):
            if not seen[i][j]:
                group = find_group(i, j, seen)
                x, y = min(group, key=lambda p: (-faith[p[0]][p[1]], p[0], p[1]))
                faith[x][y] += len(group)  # the others give away what the morning brought them
                leaders.append((len(food[x][y]), -faith[x][y], x, y))

    defending = set()
    for _, _, x, y in sorted(leaders):
        if (x, y) in defending:
            continue
        dx, dy = moves[faith[x][y] % 4]
        zeal = faith[x][y] - 1
        faith[x][y] = 1
        nx, ny = x + dx, y + dy
        while zeal > 0 and 0 <= nx < n and 0 <= ny < n:
            if food[nx][ny] != food[x][y]:
                defending.add((nx, ny))
                if zeal > faith[nx][ny]:
                    food[nx][ny] = food[x][y]
                    faith[nx][ny] += 1
                    zeal -= faith[nx][ny]
                else:
                    food[nx][ny] = food[nx][ny] | food[x][y]
                    faith[nx][ny] += zeal
                    zeal = 0
            nx, ny = nx + dx, ny + dy

    total = {frozenset(name): 0 for name in ("TCM", "TC", "TM", "CM", "M", "C", "T")}
    for i in range(n):
        for j in range(n):
            total[frozenset(food[i][j])] += faith[i][j]
    print(*total.values())
