# expect: wrong-answer
# A last part of a day is dropped.
def solution(progresses, speeds):
    releases, last = [], -1
    for progress, speed in zip(progresses, speeds):
        days = (100 - progress) // speed
        if days > last:
            releases.append(0)
            last = days
        releases[-1] += 1
    return releases
