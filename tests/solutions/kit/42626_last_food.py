# expect: wrong-answer
# The last food is never looked at.
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    for mixes in range(len(scoville) - 1):
        if scoville[0] >= K:
            return mixes
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
    return -1
