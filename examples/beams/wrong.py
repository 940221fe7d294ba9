def can_stand(x, y, a, built):
    if a == 0:
        return y == 0 or (x, y - 1, 0) in built or (x - 1, y, 1) in built or (x, y, 1) in built
    if (x, y - 1, 0) in built or (x + 1, y - 1, 0) in built:
        return True
    return (x - 1, y, 1) in built and (x + 1, y, 1) in built


def solution(n, build_frame):
    built = set()
    for x, y, a, b in build_frame:
        if b == 1:
            if can_stand(x, y, a, built):
                built.add((x, y, a))
            continue
        built.remove((x, y, a))
        if a == 0:
            near = [(x, y + 1, 0), (x, y + 1, 1), (x - 1, y + 1, 1)]
        else:
            near = [(x, y, 0), (x - 1, y, 1), (x + 1, y, 1)]
        for piece in near:
            if piece in built and not can_stand(*piece, built):
                built.add((x, y, a))
                break
    return [list(piece) for piece in sorted(built)]
