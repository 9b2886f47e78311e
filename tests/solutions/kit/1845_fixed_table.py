# expect: crash
# The table of species is one too short.
def solution(nums):
    seen = bytearray(200000)
    for species in nums:
        seen[species] = 1
    return min(seen.count(1), len(nums) // 2)
