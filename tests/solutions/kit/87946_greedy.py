# expect: wrong-answer
# Every dungeon that can be entered is, in one order.
def solution(k, dungeons):
    explored = 0
    for need, cost in sorted(dungeons, key=lambda dungeon: dungeon[1] - dungeon[0]):
        if k >= need:
            k, explored = k - cost, explored + 1
    return explored
