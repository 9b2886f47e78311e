# expect: wrong-answer
# A camera is imagined at the lowest point.
def solution(routes):
    cameras, last = 0, -30000
    for entry, leave in sorted(routes, key=lambda route: route[1]):
        if entry > last:
            cameras, last = cameras + 1, leave
    return cameras
