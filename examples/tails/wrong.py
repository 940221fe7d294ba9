from collections import deque

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def around(x, y):
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < n and board[nx][ny] != 0:
            yield nx, ny


def find_team(x, y):
    team = deque([(x, y)])
    while board[x][y] != 3:
        for nx, ny in around(x, y):
            if (nx, ny) not in team and board[nx][ny] - board[x][y] in (0, 1):
                team.append((nx, ny))
                break
        x, y = team[-1]
    return team


def move(team):
    x, y = team.pop()
    board[x][y] = 4
    x, y = team[-1]
    board[x][y] = 3
    x, y = team[0]
    board[x][y] = 2
    for nx, ny in around(x, y):
        if board[nx][ny] == 4:
            board[nx][ny] = 1
            team.appendleft((nx, ny))


def ball_line(t):
    side, i = t // n % 4, t % n
    if side == 0:
        return [(i, j) for j in range(n)]
    if side == 1:
        return [(n - 1 - j, i) for j in range(n)]
    if side == 2:
        return [(n - 1 - i, n - 1 - j) for j in range(n)]
    return [(j, i) for j in range(n)]


def throw(t):
    for x, y in ball_line(t):
        if 1 <= board[x][y] <= 3:
            for team in teams:
                if (x, y) in team:
                    order = team.index((x, y)) + 1
                    team.reverse()
                    board[team[0][0]][team[0][1]] = 1
                    board[team[-1][0]][team[-1][1]] = 3
                    return order * order
    return 0


teams = [find_team(x, y) for x in range(n) for y in range(n) if board[x][y] == 1]
answer = 0
for t in range(k):
    for team in teams:
        move(team)
    answer += throw(t)
print(answer)
