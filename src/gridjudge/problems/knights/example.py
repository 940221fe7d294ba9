# The rules in the plainest way, sharing no idea with the engine: sets of cells, grown to a fixed point.
s, n, q = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(s)]
floor = {(r, c) for r in range(s) for c in range(s) if g[r][c] != 2}
traps = {(r, c) for r, c in floor if g[r][c] == 1}
body, hp, lost = {}, {}, {}
for i in range(n):
    r, c, h, w, k = map(int, input().split())
    body[i] = {(r + y - 1, c + x - 1) for y in range(h) for x in range(w)}
    hp[i] = k
    lost[i] = 0
for _ in range(q):
    i, d = map(int, input().split())
    i -= 1
    if i not in body:
        continue
    y, x = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
    new = {}
    hit = {i}
    while hit != set(new):
        new = {j: {(r + y, c + x) for r, c in body[j]} for j in hit}
        taken = set().union(*new.values())
        hit = hit | {j for j in body if body[j] & taken}
    if taken <= floor:
        body.update(new)
        for j in hit - {i}:
            lost[j] += len(body[j] & traps)
            if lost[j] >= hp[j]:
                body.pop(j)
print(sum(lost[j] for j in body))
