n, turns, r, c = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
r, c = r - 1, c - 1
total = 0
for turn in range(1, turns + 1):
    ring, seen, steps = [(r, c)], {(r, c)}, 0
    while ring and all(board[y][x] != 2 for y, x in ring):
        near = {(y + dy, x + dx) for y, x in ring for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        ring = [(y, x) for y, x in near - seen if 0 <= y < n and 0 <= x < n and board[y][x] != 1]
        seen.update(ring)
        steps += 1
    if not ring:
        break
    r, c = min((y, x) for y, x in ring if board[y][x] == 2)
    board[r][c] = 0
    total += (steps + 3) * turn
print(total)
