# expect: wrong-answer
# The squarest carpet of the right area is taken.
def solution(brown, yellow):
    area = brown + yellow
    height = max(side for side in range(1, int(area ** 0.5) + 1) if area % side == 0)
    return [area // height, height]
