# expect: wrong-answer
# Equal priorities are ordered from the most urgent process on.
def solution(priorities, location):
    start, n = priorities.index(max(priorities)), len(priorities)
    return sorted(range(n), key=lambda i: (-priorities[i], (i - start) % n)).index(location) + 1
