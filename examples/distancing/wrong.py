def keeps_distance(room):
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for r1, c1 in people:
        for r2, c2 in people:
            distance = abs(r1 - r2) + abs(c1 - c2)
            if distance == 1:
                return 0
            if distance == 2 and (r1 == r2 or c1 == c2):
                if room[(r1 + r2) // 2][(c1 + c2) // 2] != "X":
                    return 0
            elif distance == 2 and room[r1][c2] != "X" and room[r2][c1] != "X":
                return 0
    return 1


def solution(places):
    return [keeps_distance(room) for room in places]
