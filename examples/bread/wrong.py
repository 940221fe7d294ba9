from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
stores = []
for _ in range(m):
    x, y = map(int, input().split())
    stores.append((x - 1, y - 1))

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))
CAMP, CLOSED = 1, 2


def bfs(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for dx, dy in DIRECTIONS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] != CLOSED and (nx, ny) not in dist:
                dist[nx, ny] = dist[x, y] + 1
                queue.append((nx, ny))
    return dist


people = []
time = 0
while people != stores:
    time += 1
    for i in range(len(people)):
        if people[i] == stores[i]:
            continue
        dist = bfs(stores[i])
        x, y = people[i]
        best = None
        for dx, dy in DIRECTIONS:
            cell = (x + dx, y + dy)
            if cell in dist and (best is None or dist[cell] < dist[best]):
                best = cell
        people[i] = best

    for i in range(len(people)):
        if people[i] == stores[i]:
            x, y = people[i]
            board[x][y] = CLOSED

    if time <= m:
        dist = bfs(stores[time - 1])
        x, y = next((x, y) for x, y in dist if board[x][y] == CAMP)
        board[x][y] = CLOSED
        people.append((x, y))

print(time)
