# expect: wrong-answer
# The count goes on after the first fall.
def solution(prices):
    return [max(sum(later >= price for later in prices[i + 1:]), i + 1 < len(prices)) for i, price in enumerate(prices)]
