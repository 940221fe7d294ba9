from collections import deque

n, m, k = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
last_attack = [[0] * m for _ in range(n)]


def live_turrets():
    return [(x, y) for x in range(n) for y in range(m) if field[x][y] > 0]


def weakness(turret):
    x, y = turret
    return field[x][y], -last_attack[x][y], -(x + y), -y


def find_path(attacker, target):
    came_from = {attacker: None}
    queue = deque([attacker])
    while queue:
        x, y = queue.popleft()
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nx, ny = (x + dx) % n, (y + dy) % m
            if field[nx][ny] > 0 and (nx, ny) not in came_from:
                came_from[nx, ny] = (x, y)
                queue.append((nx, ny))
    if target not in came_from:
        return None
    path = []
    cell = came_from[target]
    while cell != attacker:
        path.append(cell)
        cell = came_from[cell]
    return path


def splash(target):
    cells = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            cell = ((target[0] + dx) % n, (target[1] + dy) % m)
            if cell != target:
                cells.append(cell)
    return cells


for turn in range(1, k + 1):
    turrets = sorted(live_turrets(), key=weakness)
    if len(turrets) == 1:
        break
    attacker, target = turrets[0], turrets[-1]
    ax, ay = attacker
    tx, ty = target
    field[ax][ay] += n + m
    last_attack[ax][ay] = turn
    power = field[ax][ay]

    victims = find_path(attacker, target)
    if victims is None:
        victims = splash(target)
    field[tx][ty] = max(0, field[tx][ty] - power)
    for x, y in victims:
        field[x][y] = max(0, field[x][y] - power // 2)

    for x, y in live_turrets():
        if (x, y) != attacker and (x, y) != target and (x, y) not in victims:
            field[x][y] += 1

print(max(max(row) for row in field))
