# expect: wrong-answer no-doubling
from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[0] * 102 for _ in range(102)]
    boxes = [[value for value in box] for box in rectangle]
    for x1, y1, x2, y2 in boxes:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                board[x][y] = 1
    for x1, y1, x2, y2 in boxes:
        for x in range(x1 + 1, x2):
            for y in range(y1 + 1, y2):
                board[x][y] = 0
    queue = deque([(characterX, characterY, 0)])
    board[characterX][characterY] = 0
    while queue:
        x, y, steps = queue.popleft()
        if x == itemX and y == itemY:
            return steps
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if board[nx][ny] == 1:
                board[nx][ny] = 0
                queue.append((nx, ny, steps + 1))


print(solution([[1, 1, 5, 7]], 1, 1, 4, 7))
