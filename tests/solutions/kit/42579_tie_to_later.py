# expect: wrong-answer
# A tie goes to the later song.
def solution(genres, plays):
    songs = {}
    for song, genre in enumerate(genres):
        songs.setdefault(genre, []).append((plays[song], song))
    ranked = sorted(songs.values(), key=lambda group: -sum(count for count, _ in group))
    return [song for group in ranked for _, song in sorted(group, reverse=True)[:2]]
