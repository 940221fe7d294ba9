def solution(n, build_frame):
    pillar = [[False] * (n + 2) for _ in range(n + 2)]
    beam = [[False] * (n + 2) for _ in range(n + 2)]
    built = []

    def pillar_ok(x, y):
        return y == 0 or pillar[x][y - 1] or beam[x][y] or (x > 0 and beam[x - 1][y])

    def beam_ok(x, y):
        if pillar[x][y - 1] or pillar[x + 1][y - 1]:
            return True
        return x > 0 and beam[x - 1][y] and beam[x + 1][y]

    def all_ok():
        return all(pillar_ok(x, y) if a == 0 else beam_ok(x, y) for x, y, a in built)

    def toggle(x, y, a):
        table = pillar if a == 0 else beam
        table[x][y] = not table[x][y]
        if table[x][y]:
            built.append([x, y, a])
        else:
            built.remove([x, y, a])

    for x, y, a, _ in build_frame:
        toggle(x, y, a)
        if not all_ok():
            toggle(x, y, a)
    return sorted(built)
