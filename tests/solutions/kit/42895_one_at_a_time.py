# expect: wrong-answer
# Only joined digits are ever the right operand.
def solution(N, number):
    levels = [set()]
    for copies in range(1, 9):
        level = {int(str(N) * copies)}
        for right in range(1, copies):
            b = int(str(N) * right)
            level.update(value for a in levels[copies - right] for value in (a + b, a - b, a * b, a // b))
        if number in level:
            return copies
        levels.append(level)
    return -1
