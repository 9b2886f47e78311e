# expect: wrong-answer
# Links are followed only to higher numbers.
def solution(n, computers):
    return sum(not any(computers[computer][:computer]) for computer in range(n))
