# expect: wrong-answer no-doubling
# No doubling; the border is every filled point with an empty point among its 8 neighbours.
def solution(rectangle, cx, cy, ix, iy):
    land = {(x, y) for a, b, c, d in rectangle for x in range(a, c + 1) for y in range(b, d + 1)}
    edge = {(x, y) for x, y in land if any((x + i, y + j) not in land for i in (-1, 0, 1) for j in (-1, 0, 1))}
    todo, seen = [(cx, cy, 0)], {(cx, cy)}
    for x, y, n in todo:
        if (x, y) == (ix, iy):
            return n
        for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if p in edge and p not in seen:
                seen.add(p)
                todo.append((*p, n + 1))
    return 0
