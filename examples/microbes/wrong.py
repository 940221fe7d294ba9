n, q = map(int, input().split())
board = [[0] * n for _ in range(n)]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def connected(cells):
    seen = {cells[0]}
    stack = [cells[0]]
    while stack:
        x, y = stack.pop()
        for dx, dy in STEPS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == board[x][y] and (nx, ny) not in seen:
                seen.add((nx, ny))
                stack.append((nx, ny))
    return len(seen) == len(cells)


def place(new_board, number, cells):
    xs = [x for x, y in cells]
    ys = [y for x, y in cells]
    for dx in range(-min(xs), n - max(xs)):
        for dy in range(-min(ys), n - max(ys)):
            for x, y in cells:
                if new_board[x + dx][y + dy]:
                    break
            else:
                for x, y in cells:
                    new_board[x + dx][y + dy] = number
                return


for turn in range(1, q + 1):
    x1, y1, x2, y2 = map(int, input().split())
    for x in range(x1, x2):
        for y in range(y1, y2):
            board[x][y] = turn

    groups = {}
    for x in range(n):
        for y in range(n):
            if board[x][y]:
                groups.setdefault(board[x][y], []).append((x, y))

    new_board = [[0] * n for _ in range(n)]
    for number in sorted(groups, key=lambda k: (-len(groups[k]), -k)):
        if connected(groups[number]):
            place(new_board, number, groups[number])
    board = new_board

    pairs = set()
    for x in range(n):
        for y in range(n):
            for nx, ny in ((x + 1, y), (x, y + 1)):
                if nx < n and ny < n:
                    a, b = board[x][y], board[nx][ny]
                    if a and b and a != b:
                        pairs.add((min(a, b), max(a, b)))
    print(sum(len(groups[a]) * len(groups[b]) for a, b in pairs))
