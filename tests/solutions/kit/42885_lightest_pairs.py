# expect: wrong-answer
# The two lightest share a boat.
def solution(people, limit):
    people.sort()
    return len(people) - sum(a + b <= limit for a, b in zip(people[::2], people[1::2]))
