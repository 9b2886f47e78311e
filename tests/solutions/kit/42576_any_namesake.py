# expect: wrong-answer
# Any name that comes twice is taken for the missing one.
def solution(participant, completion):
    missing = set(participant) - set(completion)
    if missing:
        return missing.pop()
    return next(name for name in participant if participant.count(name) > 1)
