from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    border = set()
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                border.add((x, y))
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1 + 1, x2):
            for y in range(y1 + 1, y2):
                border.discard((x, y))

    queue = deque([(characterX, characterY, 0)])
    while queue:
        x, y, steps = queue.popleft()
        if (x, y) == (itemX, itemY):
            return steps
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in border:
                border.remove(near)
                queue.append((*near, steps + 1))
