# expect: wrong-answer
# After a pause the shortest job starts, not the first requested.
def solution(jobs):
    left, now, total = sorted(jobs, key=lambda job: job[1]), 0, 0
    while left:
        job = next((job for job in left if job[0] <= now), left[0])
        left.remove(job)
        now = max(now, job[0]) + job[1]
        total += now - job[0]
    return total // len(jobs)
