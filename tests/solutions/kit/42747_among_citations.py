# expect: wrong-answer
# h is taken to be one of the counts.
def solution(citations):
    return max((h for h in citations if sum(cited >= h for cited in citations) >= h), default=0)
