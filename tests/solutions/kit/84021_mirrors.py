# expect: wrong-answer
# A piece may also be turned over.
def shapes(grid, value):
    cells = {(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == value}
    while cells:
        group = [cells.pop()]
        for y, x in group:
            beside = cells & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            cells -= beside
            group += beside
        turns = [sorted((a * cell[k], b * cell[1 - k]) for cell in group) for a in (1, -1) for b in (1, -1) for k in (0, 1)]
        yield min([(y - turn[0][0], x - turn[0][1]) for y, x in turn] for turn in turns)


def solution(game_board, table):
    pieces, filled = list(shapes(table, 1)), 0
    for hole in shapes(game_board, 0):
        if hole in pieces:
            pieces.remove(hole)
            filled += len(hole)
    return filled
