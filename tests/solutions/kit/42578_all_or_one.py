# expect: wrong-answer
# Outfits of some categories, but not all, are left out.
def solution(clothes):
    categories = [category for _, category in clothes]
    full = 1
    for category in set(categories):
        full *= categories.count(category)
    return len(clothes) + (full if len(set(categories)) > 1 else 0)
