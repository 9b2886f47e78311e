# expect: wrong-answer
# The numbers are sorted as text.
def solution(array, commands):
    return [sorted(array[i - 1:j], key=str)[k - 1] for i, j, k in commands]
