rows, columns, count = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(rows)]
orders = list(map(int, input().split()))

x = y = total = 0
for order in orders:
    x += (-1, 0, 1, 0)[order]
    y += (0, 1, 0, -1)[order]
    x, y = x + rows * (x < 0), y + columns * (y < 0)
    taken = (field[x][y] + 1) // 2
    field[x][y] -= taken
    total += taken

print(total, "sacks")
