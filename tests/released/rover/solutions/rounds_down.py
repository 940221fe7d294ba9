rows, columns, count = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(rows)]
orders = list(map(int, input().split()))

x = y = total = 0
for order in orders:
    x = (x + (-1, 0, 1, 0)[order]) % rows
    y = (y + (0, 1, 0, -1)[order]) % columns
    taken = field[x][y] // 2
    field[x][y] -= taken
    total += taken

print(total, "sacks")
