# expect: wrong-answer
# There is at most one pair of parentheses.
def solution(arr):
    spans = [(i, j) for i in range(0, len(arr), 2) for j in range(i + 1, len(arr) + 1, 2)]
    return max(eval("".join(arr[:i] + ["("] + arr[i:j] + [")"] + arr[j:])) for i, j in spans)
