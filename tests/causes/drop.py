"""Right drop solutions in three styles, with the places where each known mistake goes."""

from corpus import Style

SETUP = """def solution(edges, target):
    n = len(target)
    kids = [[] for _ in range(n + 1)]
    for parent, child in edges:
        kids[parent].append(child)
    for row in kids:
        row.sort()
    want = [0] + target
    leaves = [v for v in range(1, n + 1) if not kids[v]]
"""
ASSIGN = """    answer = []
    for leaf in order:
        count[leaf] -= 1
        for value in (1, 2, 3):
            if count[leaf] <= want[leaf] - value <= 3 * count[leaf]:
                answer.append(value)
                want[leaf] -= value
                break
    return answer
"""
COMMON = {
    "unsorted-children": ("row.sort()", "pass"),
    "sorted-as-text": ("row.sort()", "row.sort(key=str)"),
    "ignores-zero-leaf": ("if not kids[v]]", "if want[v]]"),
    "not-smallest-first": ("in (1, 2, 3)", "in (3, 2, 1)"),
}

POINTERS = """    turn, count, order = [0] * (n + 1), [0] * 102, []
    while not all(3 * count[v] >= want[v] for v in leaves):
        node = 1
        while kids[node]:
            below = kids[node][turn[node]]
            turn[node] = (turn[node] + 1) % len(kids[node])
            node = below
        count[node] += 1
        order.append(node)
        if node in leaves and count[node] > want[node] or len(order) > 10100:
            return [-1]
"""
QUEUES = """    from collections import deque
    queues = [deque(row) for row in kids]
    count, order, wanted = [0] * (n + 1), [], set(leaves)
    waiting = {v for v in leaves if want[v]}
    for _ in range(10100):
        node = 1
        while queues[node]:
            queue = queues[node]
            node = queue[0]
            queue.rotate(-1)
        count[node] += 1
        order.append(node)
        if node in wanted and count[node] > want[node]:
            return [-1]
        if 3 * count[node] >= want[node]:
            waiting.discard(node)
        if not waiting:
            break
    else:
        return [-1]
"""
PERIODS = """    first, period, stack = {1: 0}, {1: 1}, [1]
    while stack:
        node = stack.pop()
        for rank, child in enumerate(kids[node]):
            first[child] = first[node] + rank * period[node]
            period[child] = period[node] * len(kids[node])
            stack.append(child)
    drops = max(first[v] + ((want[v] + 2) // 3 - 1) * period[v] + 1 for v in leaves if want[v])
    count = {v: max(0, -((first[v] - drops) // period[v])) for v in first if not kids[v]}
    if any(count[v] > want[v] for v in leaves) or drops > 10100:
        return [-1]
    order = [v for _, v in sorted((first[v] + k * period[v], v) for v in count for k in range(count[v]))]
"""

STYLES = [
    Style(
        "pointers",
        SETUP + POINTERS + ASSIGN,
        COMMON
        | {
            "array-too-short": ("[0] * 102", "[0] * 101"),
            "wrong-bounds": ("count[node] > want[node]", "count[node] >= want[node]"),
            "pointers-stuck": ("turn[node] = (turn[node] + 1)", "turn[node] = turn[node]"),
        },
    ),
    Style(
        "queues",
        SETUP + QUEUES + ASSIGN,
        COMMON
        | {
            "gives-up-early": ("range(10100)", "range(1000)"),
            "wrong-bounds": ("3 * count[node] >= want[node]", "3 * count[node] > want[node]"),
            "always-impossible": ("waiting.discard(node)", "waiting.discard(-node)"),
        },
    ),
    Style(
        "periods",
        SETUP + PERIODS + ASSIGN,
        COMMON
        | {
            "period-overflow": ("period[node] * len(kids[node])", "period[node] * len(kids[node]) % 2**32 or 1"),
            "never-impossible": ("any(count[v] > want[v] for v in leaves) or ", ""),
        },
    ),
]
