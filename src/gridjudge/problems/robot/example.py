from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    # The robot is its upper left cell, and whether it stands upright.
    time = {(0, 0, 0): 0}
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, upright = queue.popleft()
        r2, c2 = r + upright, c + 1 - upright
        if r2 == n - 1 and c2 == n - 1:
            return time[r, c, upright]
        options = []
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if free(r + dr, c + dc) and free(r2 + dr, c2 + dc):
                options.append((r + dr, c + dc, upright))
                if (dc != 0) == (upright == 1):
                    options.append((min(r, r + dr), min(c, c + dc), 1 - upright))
                    options.append((min(r2, r2 + dr), min(c2, c2 + dc), 1 - upright))
        for option in options:
            if option not in time:
                time[option] = time[r, c, upright] + 1
                queue.append(option)
    return -1
