# expect: wrong-answer
# Only the three best paths to each row are kept.
def solution(triangle):
    paths = [(triangle[0][0], 0)]
    for row in triangle[1:]:
        longer = {(total + row[to], to) for total, place in paths for to in (place, place + 1)}
        paths = sorted(longer)[-3:]
    return max(paths)[0]
