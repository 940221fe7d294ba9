MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def keeps_distance(room):
    for r in range(5):
        for c in range(5):
            near = 0
            for dr, dc in MOVES:
                nr, nc = r + dr, c + dc
                if 0 <= nr < 5 and 0 <= nc < 5 and room[nr][nc] == "P":
                    near += 1
            if room[r][c] == "P" and near >= 1:
                return 0
            if room[r][c] == "O" and near >= 2:
                return 0
    return 1


def solution(places):
    return [keeps_distance(room) for room in places]
