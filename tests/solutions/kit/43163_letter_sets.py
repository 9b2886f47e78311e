# expect: wrong-answer
# Words are compared as sets of letters.
def solution(begin, target, words):
    queue = [(begin, 0)]
    for word, steps in queue:
        if word == target:
            return steps
        for other in [other for other in words if len(set(other) - set(word)) == 1]:
            words.remove(other)
            queue.append((other, steps + 1))
    return 0
