# expect: wrong-answer
# The cursor never goes left first and then right.
def solution(name):
    shifts = len(name) - 1
    for right in range(len(name)):
        shifts = min(shifts, 2 * right + len(name[right + 1:].lstrip("A")))
    return shifts + sum(min(ord(letter) - 65, 91 - ord(letter)) for letter in name)
