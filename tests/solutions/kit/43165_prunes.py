# expect: wrong-answer
# A sum far below 0 is given up.
def solution(numbers, target):
    sums = [0]
    for number in numbers:
        sums = [total + sign * number for total in sums for sign in (1, -1) if total + sign * number >= -target]
    return sums.count(target)
