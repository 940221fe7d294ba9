from collections import deque

R, C, K = map(int, input().split())
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
# Rows 0 to 2 are above the forest.
board = [[0] * C for _ in range(R + 3)]
door = [[False] * C for _ in range(R + 3)]


def fits(r, c):
    if c < 1 or c > C - 2 or r > R + 1:
        return False
    return all(board[r + dr[i]][c + dc[i]] == 0 for i in range(4))


def lowest_row(r, c):
    seen = {(r, c)}
    queue = deque([(r, c)])
    best = r
    while queue:
        r, c = queue.popleft()
        best = max(best, r)
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if nr >= R + 3 or nc < 0 or nc >= C or board[nr][nc] == 0 or (nr, nc) in seen:
                continue
            if board[nr][nc] == board[r][c] or door[r][c]:
                seen.add((nr, nc))
                queue.append((nr, nc))
    return best - 2


answer = 0
for number in range(1, K + 1):
    c, d = map(int, input().split())
    r, c = 1, c - 1
    while True:
        if fits(r + 1, c):
            r += 1
        elif fits(r, c - 1) and fits(r + 1, c - 1):
            r, c, d = r + 1, c - 1, (d + 3) % 4
        elif fits(r, c + 1) and fits(r + 1, c + 1):
            r, c, d = r + 1, c + 1, (d + 1) % 4
        else:
            break
    if r < 4:
        board = [[0] * C for _ in range(R + 3)]
        door = [[False] * C for _ in range(R + 3)]
        continue
    board[r][c] = number
    for i in range(4):
        board[r + dr[i]][c + dc[i]] = number
    door[r + dr[d]][c + dc[d]] = True
    answer += lowest_row(r, c)
print(answer)
