def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        gone = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if grid[r][c] != "." and grid[r][c] == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                    gone |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not gone:
            return answer
        answer += len(gone)
        for r, c in gone:
            grid[r][c] = "."
        for c in range(n):
            floor = m - 1
            for r in range(m - 1, 0, -1):
                if grid[r][c] != ".":
                    grid[floor][c], grid[r][c] = grid[r][c], grid[floor][c]
                    floor -= 1
