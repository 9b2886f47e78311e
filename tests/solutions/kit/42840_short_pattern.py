# expect: wrong-answer
# The third pattern lacks its last guess.
def solution(answers):
    patterns = ("12345", "21232425", "331122445")
    scores = [sum(int(guesses[i % len(guesses)]) == right for i, right in enumerate(answers)) for guesses in patterns]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]
