# expect: wrong-answer unsorted-children
def solution(edges, target):
    n = len(target)
    tree = [[] for _ in range(n)]
    for p, c in edges:
        tree[p - 1].append(c - 1)
    ptr = [0] * n
    cnt = [0] * n
    order = []
    while True:
        cur = 0
        while tree[cur]:
            nxt = tree[cur][ptr[cur]]
            ptr[nxt] = (ptr[cur] + 1) % len(tree[cur])
            cur = nxt
        cnt[cur] += 1
        order.append(cur)
        if cnt[cur] > target[cur]:
            return [-1]
        if all(cnt[i] * 3 >= target[i] for i in range(n) if target[i]):
            break
    answer = []
    for leaf in order:
        cnt[leaf] -= 1
        for v in (1, 2, 3):
            if target[leaf] - v <= cnt[leaf] * 3:
                answer.append(v)
                target[leaf] -= v
                break
    return answer
