# expect: wrong-answer
# A bridge is skipped when both its islands have some bridge.
def solution(n, costs):
    touched, total = set(), 0
    for a, b, price in sorted(costs, key=lambda bridge: bridge[2]):
        if not {a, b} <= touched:
            touched |= {a, b}
            total += price
    return total
