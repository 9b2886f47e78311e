# expect: wrong-answer
# A node keeps the depth at which a stack first meets it.
def solution(n, edge):
    depths, stack = {1: 0}, [1]
    while stack:
        node = stack.pop()
        for other in [a + b - node for a, b in edge if node in (a, b)]:
            if other not in depths:
                depths[other] = depths[node] + 1
                stack.append(other)
    return list(depths.values()).count(max(depths.values()))
