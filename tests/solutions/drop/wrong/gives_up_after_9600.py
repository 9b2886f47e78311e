# expect: wrong-answer gives-up-early
# cases: 400
def solution(edges, target):
    children = [[] for _ in target]
    for parent, child in edges:
        children[parent - 1].append(child - 1)
    for row in children:
        row.sort()
    turn = [0] * len(target)
    visits = [0] * len(target)
    waiting = sum(1 for amount in target if amount > 0)
    order = []
    while waiting > 0:
        node = 0
        while children[node]:
            below = children[node][turn[node]]
            turn[node] = (turn[node] + 1) % len(children[node])
            node = below
        visits[node] += 1
        if visits[node] > target[node] or len(order) >= 9600:
            return [-1]
        if visits[node] == (target[node] + 2) // 3:
            waiting -= 1
        order.append(node)
    answer = []
    for node in order:
        visits[node] -= 1
        value = max(1, target[node] - 3 * visits[node])
        target[node] -= value
        answer.append(value)
    return answer
