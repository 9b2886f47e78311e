# expect: wrong-answer
# A truck that does not fit waits for the whole bridge to clear.
def solution(bridge_length, weight, truck_weights):
    now = load = 0
    for truck in truck_weights:
        if load + truck > weight:
            now, load = now + bridge_length, truck
        else:
            now, load = now + 1, load + truck
    return now + bridge_length
