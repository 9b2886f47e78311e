# expect: wrong-answer
# The left edge looks at the right end of the row above.
def solution(triangle):
    best = triangle[0]
    for row in triangle[1:]:
        best = [value + max(best[min(i, len(best) - 1)], best[i - 1]) for i, value in enumerate(row)]
    return max(best)
