# expect: wrong-answer
# Diagonals that cross make no room.
def solution(arrows):
    steps = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
    path = [(0, 0)]
    for arrow in arrows:
        path.append((path[-1][0] + steps[arrow][0], path[-1][1] + steps[arrow][1]))
    return len({frozenset(line) for line in zip(path, path[1:])}) - len(set(path)) + 1
