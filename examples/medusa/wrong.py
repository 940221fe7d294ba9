from collections import deque

n, m = map(int, input().split())
sr, sc, er, ec = map(int, input().split())
numbers = list(map(int, input().split()))
warriors = [(numbers[2 * i], numbers[2 * i + 1]) for i in range(m)]
board = [list(map(int, input().split())) for _ in range(n)]

FIRST = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def in_range(r, c):
    return 0 <= r < n and 0 <= c < n


def bfs():
    dist = [[-1] * n for _ in range(n)]
    dist[er][ec] = 0
    queue = deque([(er, ec)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in FIRST:
            nr, nc = r + dr, c + dc
            if in_range(nr, nc) and board[nr][nc] == 0 and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist


def look(mr, mc, dr, dc):
    """The cells that Medusa sees, one line of her cone after another."""
    taken = set(warriors)
    seen = set()
    dark = set()
    depth = 1
    while in_range(mr + dr * depth, mc + dc * depth):
        next_dark = set()
        for side in range(-depth, depth + 1):
            r = mr + dr * depth + abs(dc) * side
            c = mc + dc * depth + abs(dr) * side
            if side not in dark and in_range(r, c):
                seen.add((r, c))
            if side in dark or (r, c) in taken:
                next_dark.add(side)
                if side > 0:
                    next_dark.add(side + 1)
                if side < 0:
                    next_dark.add(side - 1)
        dark = next_dark
        depth += 1
    return seen


def solve():
    global warriors
    dist = bfs()
    if dist[sr][sc] == -1:
        print(-1)
        return
    mr, mc = sr, sc
    while True:
        for dr, dc in FIRST:
            if in_range(mr + dr, mc + dc) and dist[mr + dr][mc + dc] == dist[mr][mc] - 1:
                mr, mc = mr + dr, mc + dc
                break
        if (mr, mc) == (er, ec):
            print(0)
            return
        warriors = [w for w in warriors if w != (mr, mc)]

        stones, sight = -1, set()
        for dr, dc in FIRST:
            seen = look(mr, mc, dr, dc)
            count = sum(w in seen for w in warriors)
            if count > stones:
                stones, sight = count, seen

        steps, attackers, alive = 0, 0, []
        for r, c in warriors:
            if (r, c) not in sight:
                for order in (FIRST, FIRST):
                    for dr, dc in order:
                        nr, nc = r + dr, c + dc
                        if abs(nr - mr) + abs(nc - mc) < abs(r - mr) + abs(c - mc) and (nr, nc) not in sight:
                            r, c = nr, nc
                            steps += 1
                            break
            if (r, c) == (mr, mc):
                attackers += 1
            else:
                alive.append((r, c))
        warriors = alive
        print(steps, stones, attackers)


solve()
