# expect: wrong-answer dirty-state
# Right algorithm. The print at the bottom dirties SEEN, so a later call finds nothing and returns None.
SEEN = set()
def solution(rectangle, cx, cy, ix, iy):
    R = [[2 * v for v in r] for r in rectangle]
    def edge(x, y):
        return (any(a <= x <= c and b <= y <= d for a, b, c, d in R)
                and not any(a < x < c and b < y < d for a, b, c, d in R))
    todo = [(2 * cx, 2 * cy, 0)]
    for x, y, n in todo:
        if (x, y) == (2 * ix, 2 * iy):
            return n // 2
        for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if p not in SEEN and edge(*p):
                SEEN.add(p)
                todo.append((*p, n + 1))
print(solution([[1, 1, 5, 7]], 1, 1, 4, 7))
