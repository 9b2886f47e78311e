# expect: wrong-answer
# One pass over the wires is taken to reach a whole part.
def solution(n, wires):
    least = n
    for cut in wires:
        kept = [wire for wire in wires if wire != cut]
        part = {1}
        for wire in kept:
            if part & set(wire):
                part |= set(wire)
        least = min(least, abs(n - 2 * len(part)))
    return least
