# expect: wrong-answer
# The first value is compared with the last.
def solution(arr):
    return [value for i, value in enumerate(arr) if value != arr[i - 1] or i == 0 and value]
