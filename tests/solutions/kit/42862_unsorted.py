# expect: wrong-answer
# Students borrow in the order given.
def solution(n, lost, reserve):
    spare = set(reserve) - set(lost)
    for student in lost:
        if student not in reserve:
            lenders = spare & {student - 1, student + 1}
            spare -= {min(lenders, default=0)}
            n -= not lenders
    return n
