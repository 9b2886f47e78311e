# expect: wrong-answer none
def solution(rectangle, characterX, characterY, itemX, itemY):
    def is_border(x, y):
        touched = False
        for x1, y1, x2, y2 in rectangle:
            if 2 * x1 < x < 2 * x2 and 2 * y1 < y < 2 * y2:
                return False
            if 2 * x1 <= x <= 2 * x2 and 2 * y1 <= y <= 2 * y2:
                touched = True
        return touched

    path = [(characterX, characterY)]
    before = None
    while True:
        x, y = path[-1]
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if is_border(2 * x + dx, 2 * y + dy) and (x + dx, y + dy) != before:
                break
        before = (x, y)
        if (x + dx, y + dy) == path[0]:
            break
        path.append((x + dx, y + dy))
    there = path.index((itemX, itemY))
    return min(there, len(path) - there, 120)
