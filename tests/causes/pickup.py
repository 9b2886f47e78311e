"""Right pickup solutions in four styles, with the places where each known mistake goes."""

from corpus import Style

SETUP = """def solution(rectangle, characterX, characterY, itemX, itemY):
    k = 2
    boxes = [[k * v for v in box] for box in rectangle]
    start, goal = (k * characterX, k * characterY), (k * itemX, k * itemY)
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""
COMMON = {"no-doubling": ("k = 2", "k = 1"), "not-halved": (" // k", "")}

BFS = """    board = [[0] * 102 for _ in range(102)]
    for x1, y1, x2, y2 in boxes:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                if x1 < x < x2 and y1 < y < y2:
                    board[x][y] = 2
                elif board[x][y] != 2:
                    board[x][y] = 1
    queue, seen = [(*start, 0)], {start}
    for x, y, n in queue:
        if (x, y) == goal:
            return n // k
        for dx, dy in steps:
            if board[x + dx][y + dy] == 1 and (x + dx, y + dy) not in seen:
                seen.add((x + dx, y + dy))
                queue.append((x + dx, y + dy, n + 1))
"""
DFS = """    import sys
    sys.setrecursionlimit(10**5)
    track = set()
    for x1, y1, x2, y2 in boxes:
        track |= {(x, y) for x in range(x1, x2 + 1) for y in (y1, y2)}
        track |= {(x, y) for y in range(y1, y2 + 1) for x in (x1, x2)}
    track = {(x, y) for x, y in track if not any(a < x < c and b < y < d for a, b, c, d in boxes)}
    best, seen = [10**9], {}
    def go(at, n):
        if at in seen and seen[at] <= n:
            return
        seen[at] = n
        if at == goal:
            best[0] = min(best[0], n)
            return
        for dx, dy in steps:
            if (at[0] + dx, at[1] + dy) in track:
                go((at[0] + dx, at[1] + dy), n + 1)
    go(start, 0)
    return best[0] // k
"""
WALL = """    def is_wall(x, y):
        touching = [(a, b, c, d) for a, b, c, d in boxes if a <= x <= c and b <= y <= d]
        return touching and not any(a < x < c and b < y < d for a, b, c, d in touching)
    ring, seen = [start], {start}
    while True:
        x, y = ring[-1]
        ahead = [(x + dx, y + dy) for dx, dy in steps if is_wall(x + dx, y + dy) and (x + dx, y + dy) not in seen]
        if not ahead:
            break
        ring.append(ahead[0])
        seen.add(ahead[0])
    there = ring.index(goal)
    return min(there, len(ring) - there) // k
"""
EIGHT = """    land = [[False] * 103 for _ in range(103)]
    for x1, y1, x2, y2 in boxes:
        for x in range(x1, x2 + 1):
            land[x][y1:y2 + 1] = [True] * (y2 + 1 - y1)
    def is_edge(x, y):
        return land[x][y] and not all(land[x + i][y + j] for i in (-1, 0, 1) for j in (-1, 0, 1))
    far, queue = {start: 0}, [start]
    for x, y in queue:
        for dx, dy in steps:
            if (x + dx, y + dy) not in far and is_edge(x + dx, y + dy):
                far[x + dx, y + dy] = far[x, y] + 1
                queue.append((x + dx, y + dy))
    return far.get(goal, 0) // k
"""

STYLES = [
    Style(
        "bfs",
        SETUP + BFS,
        COMMON
        | {
            "hidden-edges": ("elif board[x][y] != 2:", "else:"),
            "grid-too-small": ("[0] * 102 for _ in range(102)", "[0] * 101 for _ in range(101)"),
            "never-arrives": ("range(x1, x2 + 1)", "range(x1, x2)"),
            "off-by-one": ("(*start, 0)", "(*start, k)"),
        },
    ),
    Style(
        "dfs",
        SETUP + DFS,
        COMMON
        | {
            "hidden-edges": ("if not any(a < x < c and b < y < d for a, b, c, d in boxes)", ""),
            "one-way-only": (" and seen[at] <= n", ""),
            "never-arrives": ("(k * itemX, k * itemY)", "(k * itemY, k * itemX)"),
            "small-infinity": ("10**9", "200"),
        },
    ),
    Style(
        "wall",
        SETUP + WALL,
        COMMON
        | {
            "one-way-only": ("min(there, len(ring) - there)", "there"),
            "off-by-one": ("len(ring) - there)", "len(ring) - there - 1)"),
            "hidden-edges": ("not any(a < x", "not all(a < x"),
        },
    ),
    Style(
        "eight",
        SETUP + EIGHT,
        COMMON
        | {
            "crosses-interior": (" and not all(land[x + i][y + j] for i in (-1, 0, 1) for j in (-1, 0, 1))", ""),
            "never-arrives": ("for j in (-1, 0, 1))", "for j in (-1, 0, 1) if i * j == 0)"),
            "grid-too-small": ("for _ in range(103)", "for _ in range(60)"),
        },
    ),
]
