from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
half = n // 2


def fill(group, x, y, number):
    group[x][y] = number
    queue = deque([(x, y)])
    size = 0
    while queue:
        x, y = queue.popleft()
        size += 1
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and group[nx][ny] == -1 and board[nx][ny] == board[x][y]:
                group[nx][ny] = number
                queue.append((nx, ny))
    return size


def get_score():
    group = [[-1] * n for _ in range(n)]
    sizes = []
    for x in range(n):
        for y in range(n):
            if group[x][y] == -1:
                sizes.append(fill(group, x, y, len(sizes)))
    score = 0
    for x in range(n):
        for y in range(n):
            for nx, ny in ((x + 1, y), (x, y + 1)):
                if nx < n and ny < n and group[nx][ny] != group[x][y]:
                    score += (sizes[group[x][y]] + sizes[group[nx][ny]]) * board[x][y] * board[nx][ny]
    return score


def rotated():
    new = [[0] * n for _ in range(n)]
    for i in range(n):
        new[half][i] = board[i][half]
        new[n - 1 - i][half] = board[half][i]
    for top in (0, half + 1):
        for left in (0, half + 1):
            for i in range(half):
                for j in range(half):
                    new[top + j][left + half - 1 - i] = board[top + i][left + j]
    return new


answer = 0
for _ in range(4):
    answer += get_score()
    board = rotated()
print(answer)
