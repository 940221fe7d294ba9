def rotate(key):
    m = len(key)
    return [[key[m - 1 - c][r] for c in range(m)] for r in range(m)]


def opens(key, lock, top, left):
    m, n = len(key), len(lock)
    for r in range(n):
        for c in range(n):
            total = lock[r][c]
            if 0 <= r - top < m and 0 <= c - left < m:
                total += key[r - top][c - left]
            if total != 1:
                return False
    return True


def solution(key, lock):
    n = len(lock)
    for _ in range(4):
        for top in range(n):
            for left in range(n):
                if opens(key, lock, top, left):
                    return True
        key = rotate(key)
    return False
