"""def solution(edges, target): is the other problem."""
import io
import sys
from collections import deque

sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")

board = [[0] * 102 for _ in range(102)]


def solution(rectangle, characterX, characterY, itemX, itemY):
    boxes = [[2 * value for value in box] for box in rectangle]
    for x1, y1, x2, y2 in boxes:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                board[x][y] = 1
    for x1, y1, x2, y2 in boxes:
        for x in range(x1 + 1, x2):
            for y in range(y1 + 1, y2):
                board[x][y] = 0
    queue = deque([(2 * characterX, 2 * characterY, 0)])
    while queue:
        x, y, steps = queue.popleft()
        print(x, y)
        if x == 2 * itemX and y == 2 * itemY:
            return steps / 2
        board[x][y] = 0
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if board[nx][ny] == 1:
                queue.append((nx, ny, steps + 1))


if __name__ == "__main__":
    print(solution(*eval(input())))
