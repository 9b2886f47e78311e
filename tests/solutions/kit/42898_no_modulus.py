# expect: wrong-answer
# The count is not reduced.
def solution(m, n, puddles):
    ways = [0, 1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            ways[x] = 0 if [x, y] in puddles else ways[x] + ways[x - 1]
    return ways[m]
