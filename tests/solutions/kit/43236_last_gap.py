# expect: wrong-answer
# The gap before the end is forgotten.
def solution(distance, rocks, n):
    low, high = 1, distance
    while low < high:
        gap, last, removed = (low + high + 1) // 2, 0, 0
        for rock in sorted(rocks):
            if rock - last < gap:
                removed += 1
            else:
                last = rock
        low, high = (gap, high) if removed <= n else (low, gap - 1)
    return low
