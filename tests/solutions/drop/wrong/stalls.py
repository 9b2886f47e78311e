# expect: wrong-answer none
def solution(edges, target):
    n = len(target)
    tree = [[] for _ in range(n)]
    for p, c in sorted(edges):
        tree[p - 1].append(c - 1)
    ptr, cnt, order = [0] * n, [0] * n, []
    need = [(t + 2) // 3 for t in target]
    short = sum(t > 0 for t in target)
    idle = 0
    while short:
        cur = 0
        while tree[cur]:
            ptr[cur], cur = (ptr[cur] + 1) % len(tree[cur]), tree[cur][ptr[cur]]
        cnt[cur] += 1
        order.append(cur)
        if cnt[cur] > target[cur]:
            return [-1]
        short -= cnt[cur] == need[cur]
        idle = 0 if cnt[cur] <= need[cur] else idle + 1
        if idle > 1000:  # no progress for a long time
            return [-1]
    answer = []
    for leaf in order:
        cnt[leaf] -= 1
        answer.append(max(1, target[leaf] - 3 * cnt[leaf]))
        target[leaf] -= answer[-1]
    return answer
