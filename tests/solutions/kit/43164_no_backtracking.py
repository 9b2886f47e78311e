# expect: wrong-answer
# The first airport in the alphabet is always taken.
def solution(tickets):
    trip = ["ICN"]
    while onward := [ticket for ticket in tickets if ticket[0] == trip[-1]]:
        tickets.remove(min(onward))
        trip.append(min(onward)[1])
    return trip
