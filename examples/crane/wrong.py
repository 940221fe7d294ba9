def solution(board, moves):
    n = len(board)
    basket = []
    answer = 0
    for move in moves:
        for r in range(n):
            doll = board[r][move - 1]
            if doll != 0:
                board[r][move - 1] = 0
                if basket and basket[-1] == doll:
                    basket.remove(doll)
                    answer += 2
                else:
                    basket.append(doll)
                break
    return answer
