# expect: wrong-answer
# A number inside another is taken for its prefix.
def solution(phone_book):
    phone_book.sort()
    return not any(a in b for a, b in zip(phone_book, phone_book[1:]))
