# expect: wrong-answer
# The short side starts too long.
def solution(sizes):
    long = short = 2
    for card in sizes:
        long, short = max(long, max(card)), max(short, min(card))
    return long * short
