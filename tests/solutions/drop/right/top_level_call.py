import sys

input = sys.stdin.readline


def solution(links, goal, verbose=False):
    children = [[] for _ in goal]
    for parent, child in links:
        children[parent - 1].append(child - 1)
    for row in children:
        row.sort()
    turn = [0] * len(goal)
    visits = [0] * len(goal)
    waiting = sum(1 for amount in goal if amount > 0)
    order = []
    while waiting > 0:
        node = 0
        while children[node]:
            below = children[node][turn[node]]
            turn[node] = (turn[node] + 1) % len(children[node])
            node = below
        visits[node] += 1
        if visits[node] > goal[node]:
            return [-1]
        if visits[node] == (goal[node] + 2) // 3:
            waiting -= 1
        order.append(node)
    answer = []
    for node in order:
        visits[node] -= 1
        value = max(1, goal[node] - 3 * visits[node])
        goal[node] -= value
        answer.append(value)
    return answer


print(solution([[1, 2], [1, 3]], [0, 7, 3]))
assert solution([[1, 2]], [0, 1]) == [1]
