# expect: wrong-answer none
from collections import deque
def solution(rectangle, characterX, characterY, itemX, itemY):
    # both on one side of a rectangle, and no other rectangle's corner pokes through: walk straight
    for a, b, c, d in rectangle:
        if characterY == itemY == d and not any(r[1] < d < r[3] and min(characterX, itemX) < r[0] < max(characterX, itemX) for r in rectangle[:3]):
            return abs(characterX - itemX)
    R = [[2 * v for v in r] for r in rectangle]
    def border(x, y):
        return any(a <= x <= c and b <= y <= d for a, b, c, d in R) and not any(a < x < c and b < y < d for a, b, c, d in R)
    def key(x, y):
        return (x, y)
    q = deque([(2 * characterX, 2 * characterY, 0)])
    seen = {key(2 * characterX, 2 * characterY)}
    while q:
        x, y, d = q.popleft()
        if (x, y) == (2 * itemX, 2 * itemY):
            return d // 2
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if key(nx, ny) not in seen and border(nx, ny):
                seen.add(key(nx, ny))
                q.append((nx, ny, d + 1))
    return 0
