# The rules in the plainest way, sharing no idea with the engine: distances from the target, then a greedy walk.
n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
fired = {}
for t in range(k):
    live = [(a[r][c], -fired.get((r, c), 0), -r - c, -c, r) for r in range(n) for c in range(m) if a[r][c] > 0]
    if len(live) < 2:
        break
    ar, ac = min(live)[4], -min(live)[3]
    tr, tc = max(live)[4], -max(live)[3]
    a[ar][ac] += n + m
    p = a[ar][ac]
    fired[ar, ac] = t + 1
    far = {}
    ring = {(tr, tc)}
    d = 0
    while ring:
        far.update(dict.fromkeys(ring, d))
        near = {((r + i) % n, (c + j) % m) for r, c in ring for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        ring = {(r, c) for r, c in near if a[r][c] > 0 and (r, c) not in far}
        d += 1
    loss = {}
    if (ar, ac) in far:
        r, c = ar, ac
        while far[r, c] > 1:
            ways = [(r, (c + 1) % m), ((r + 1) % n, c), (r, (c - 1) % m), ((r - 1) % n, c)]
            r, c = next(way for way in ways if far.get(way) == far[r, c] - 1)
            loss[r, c] = p // 2
    else:
        for r in range(tr - 1, tr + 2):
            for c in range(tc - 1, tc + 2):
                loss[r % n, c % m] = p // 2
    loss[tr, tc] = p
    loss[ar, ac] = 0
    for r in range(n):
        for c in range(m):
            if a[r][c] > 0:
                a[r][c] = max(0, a[r][c] - loss.get((r, c), -1))
print(max(map(max, a)))
