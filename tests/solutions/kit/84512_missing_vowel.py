# expect: wrong-answer
# U is missing from the vowels.
def solution(word):
    return sum("AEIO".find(letter) * words + 1 for letter, words in zip(word, (781, 156, 31, 6, 1)))
