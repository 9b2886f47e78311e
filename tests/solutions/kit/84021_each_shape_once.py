# expect: wrong-answer
# Pieces of the same shape become one.
def shapes(grid, value):
    cells = {(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == value}
    while cells:
        group = [cells.pop()]
        for y, x in group:
            beside = cells & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            cells -= beside
            group += beside
        turns = [sorted((y * c - x * s, y * s + x * c) for y, x in group) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        yield min([(y - turn[0][0], x - turn[0][1]) for y, x in turn] for turn in turns)


def solution(game_board, table):
    holes, pieces = (set(map(tuple, shapes(grid, value))) for grid, value in ((game_board, 0), (table, 1)))
    return sum(map(len, holes & pieces))
