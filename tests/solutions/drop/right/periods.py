def solution(edges, target):
    leaves = []
    stack = [(1, 0, 1)]
    while stack:
        node, first, period = stack.pop()
        below = sorted(child for parent, child in edges if parent == node)
        if not below:
            leaves.append((first, period, target[node - 1]))
        for rank, child in enumerate(below):
            stack.append((child, first + rank * period, period * len(below)))
    length = max(first + (amount - 1) // 3 * period + 1 for first, period, amount in leaves if amount > 0)
    if any(first + amount * period < length for first, period, amount in leaves):
        return [-1]
    answer = [1] * length
    for first, period, amount in leaves:
        slots = range(first, length, period)
        extra = amount - len(slots)
        for slot in reversed(slots):
            answer[slot] += min(extra, 2)
            extra -= min(extra, 2)
    return answer
