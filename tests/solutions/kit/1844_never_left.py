# expect: wrong-answer
# The walk never goes left.
def solution(maps):
    queue = [(0, 0, 1)]
    for y, x, cells in queue:
        if (y, x) == (len(maps) - 1, len(maps[0]) - 1):
            return cells
        for row, column in ((y + 1, x), (y, x + 1), (y - 1, x)):
            if 0 <= row < len(maps) and column < len(maps[0]) and maps[row][column]:
                maps[row][column] = 0
                queue.append((row, column, cells + 1))
    return -1
