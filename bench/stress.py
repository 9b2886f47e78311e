#!/usr/bin/env python3
"""Cases a second with a generator and a reference, beside the usual shell loop, which starts three processes a case.

Usage: stress.py
Needs a release build. Both run the same three Python functions. dropwalk's time includes its start.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import BINARY, header, row

GENERATOR = """
def generate(random):
    count = random.randint(1, 30)
    return [[random.randint(-1000, 1000) for _ in range(count)]]
"""
SOLUTION = """
def solution(numbers):
    best = here = numbers[0]
    for number in numbers[1:]:
        here = max(number, here + number)
        best = max(best, here)
    return best
"""
REFERENCE = """
def solution(numbers):
    return max(sum(numbers[start:end]) for end in range(len(numbers) + 1) for start in range(end))
"""
WRITES = "if __name__ == '__main__':\n    import random, sys\n    print(*generate(random.Random(sys.argv[1]))[0])\n"
READS = "if __name__ == '__main__':\n    print(solution(list(map(int, input().split()))))\n"
LOOP = """
for ((seed = 1; seed <= $2; seed++)); do
    "$1" gen.py $seed >input
    [ "$("$1" mine.py <input)" = "$("$1" right.py <input)" ] || exit 1
done
"""
LOOP_CASES = 200


def timed(folder: str, *command: object) -> tuple[float, bytes]:
    began = time.perf_counter()
    output = subprocess.check_output(list(map(str, command)), cwd=folder)
    return time.perf_counter() - began, output


def main() -> None:
    os.environ["DROPWALK_PYTHON"] = sys.executable
    with tempfile.TemporaryDirectory() as folder:
        for name, text in [("gen.py", GENERATOR + WRITES), ("mine.py", SOLUTION + READS), ("right.py", REFERENCE + READS)]:
            Path(folder, name).write_text(text)
        loop = LOOP_CASES / timed(folder, "bash", "-c", LOOP, "loop", sys.executable, LOOP_CASES)[0]
        header("Cases with a generator and a reference", "Cases a second", "The shell loop's", "Ratio")
        for cases in (600, 10_000):
            options = f"--generator gen.py --against right.py --cases {cases} --json".split()
            seconds, output = timed(folder, BINARY, "check", "mine.py", *options)
            ours = json.loads(output)["score"]["passed"] / seconds
            row(cases, round(ours), round(loop), f"{ours / loop:.0f}x")


if __name__ == "__main__":
    main()
