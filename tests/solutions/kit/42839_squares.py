# expect: wrong-answer
# The square root itself is not tried.
from itertools import permutations


def solution(numbers):
    made = {int("".join(row)) for size in range(len(numbers)) for row in permutations(numbers, size + 1)}
    return sum(n > 1 and all(n % divisor for divisor in range(2, int(n ** 0.5))) for n in made)
