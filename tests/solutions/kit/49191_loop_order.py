# expect: wrong-answer
# The middle boxer is the innermost loop.
def solution(n, results):
    beats, boxers = {tuple(result) for result in results}, range(1, n + 1)
    for a in boxers:
        for b in boxers:
            if any((a, middle) in beats and (middle, b) in beats for middle in boxers):
                beats.add((a, b))
    return sum(sum(boxer in pair for pair in beats) == n - 1 for boxer in boxers)
