# expect: wrong-answer
# A short number is padded with its first digit.
def solution(numbers):
    texts = sorted(map(str, numbers), key=lambda text: text.ljust(4, text[0]), reverse=True)
    return str(int("".join(texts)))
