n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
people = []
for _ in range(m):
    x, y = map(int, input().split())
    people.append((x - 1, y - 1))
ex, ey = map(int, input().split())
ex, ey = ex - 1, ey - 1
total = 0


def next_cell(x, y):
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nx, ny = x + dx, y + dy
        if abs(nx - ex) + abs(ny - ey) < abs(x - ex) + abs(y - ey) and board[nx][ny] == 0:
            return nx, ny
    return x, y


def in_square(x, y, top, left, size):
    return top <= x < top + size and left <= y < left + size


def find_square():
    size, x, y = min((max(abs(x - ex), abs(y - ey)) + 1, x, y) for x, y in people)
    return max(0, max(x, ex) - size + 1), max(0, max(y, ey) - size + 1), size


def rotated(x, y, top, left, size):
    if not in_square(x, y, top, left, size):
        return x, y
    return top + (y - left), left + size - 1 - (x - top)


for _ in range(k):
    remaining = []
    for x, y in people:
        nx, ny = next_cell(x, y)
        if (nx, ny) != (x, y):
            total += 1
        if (nx, ny) != (ex, ey):
            remaining.append((nx, ny))
    people = remaining
    if not people:
        break

    top, left, size = find_square()
    old = [row[:] for row in board]
    for x in range(top, top + size):
        for y in range(left, left + size):
            nx, ny = rotated(x, y, top, left, size)
            board[nx][ny] = max(0, old[x][y] - 1)
    people = [rotated(x, y, top, left, size) for x, y in people]
    ex, ey = rotated(ex, ey, top, left, size)

print(total)
print(ex + 1, ey + 1)
