# expect: wrong-answer
# Equal values become one.
def solution(operations):
    values = set()
    for command, number in map(str.split, operations):
        if command == "I":
            values.add(int(number))
        elif values:
            values.remove(max(values) if number == "1" else min(values))
    return [max(values, default=0), min(values, default=0)]
