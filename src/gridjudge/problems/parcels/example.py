n, m = map(int, input().split())
grid = [[0] * n for _ in range(n)]
boxes = {}


def paint(k, value):
    r, c, h, w = boxes[k]
    for i in range(r, r + h):
        for j in range(c, c + w):
            grid[i][j] = value


def sink(k):
    r, c, h, w = boxes[k]
    while r + h < n and not any(grid[r + h][c : c + w]):
        r += 1
    boxes[k] = (r, c, h, w)


def can_leave(k, left):
    r, c, h, w = boxes[k]
    for i in range(r, r + h):
        in_the_way = grid[i][:c] if left else grid[i][c + w :]
        if any(in_the_way):
            return False
    return True


for _ in range(m):
    k, h, w, c = map(int, input().split())
    boxes[k] = (0, c - 1, h, w)
    sink(k)
    paint(k, k)

for turn in range(m):
    for k in sorted(boxes):
        if can_leave(k, turn % 2 == 0):
            print(k)
            paint(k, 0)
            del boxes[k]
            break
    for k in sorted(boxes, key=lambda k: boxes[k][0] + boxes[k][2], reverse=True):
        paint(k, 0)
        sink(k)
        paint(k, k)
