# expect: wrong-answer never-arrives
from collections import deque

def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[0] * 102 for _ in range(102)]
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                if x1 < x < x2 and y1 < y < y2:
                    board[x][y] = 2
                else:
                    board[x][y] = 1
    dx = [1, -1, 0, 0]
    dy = [0, 0, 1, -1]
    q = deque([(characterX, characterY, 0)])
    visited = [[False] * 102] * 102
    while q:
        x, y, d = q.popleft()
        if x == itemX and y == itemY:
            return d
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if board[nx][ny] == 1 and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, d + 1))
