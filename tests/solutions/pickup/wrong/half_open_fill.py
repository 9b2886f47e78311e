# expect: wrong-answer never-arrives
# range() stops one short, so the top and right edges are never drawn and the search finds nothing.
def solution(rectangle, cx, cy, ix, iy):
    R = [[2 * v for v in r] for r in rectangle]
    edge = {(x, y) for a, b, c, d in R for x in range(a, c) for y in range(b, d)}
    edge -= {(x, y) for a, b, c, d in R for x in range(a + 1, c) for y in range(b + 1, d)}
    todo, seen = [(2 * cx, 2 * cy, 0)], set()
    for x, y, n in todo:
        if (x, y) == (2 * ix, 2 * iy):
            return n // 2
        for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if p in edge and p not in seen:
                seen.add(p)
                todo.append((*p, n + 1))
    return 0
