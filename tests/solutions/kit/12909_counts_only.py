# expect: wrong-answer
# Only the ends and the counts are looked at.
def solution(s):
    return s[0] == "(" and s[-1] == ")" and s.count("(") == s.count(")")
