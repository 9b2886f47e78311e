# expect: wrong-answer
# The search stops at a billion minutes.
def solution(n, times):
    low, high = 1, 10 ** 9
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
