#!/usr/bin/env python3
"""Times `check` on a folder of 200 Python solutions, against 200 bare starts of Python.

Each solution lies beside a page with three examples. Usage: bench/folder.py [DROPWALK]
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import BINARY, Command, header, row

COUNT = 200
PAGE = """# [level 1] Sum - {lesson}

<h5>입출력 예</h5>
<table><tr><th>n</th><th>result</th></tr>
<tr><td>1</td><td>1</td></tr><tr><td>4</td><td>10</td></tr><tr><td>100</td><td>5,050</td></tr></table>
"""


def fill(folder: Path) -> None:
    for lesson in range(50001, 50001 + COUNT):
        own = folder / f"{lesson}. Sum"
        own.mkdir()
        (own / "README.md").write_text(PAGE.format(lesson=lesson), encoding="utf-8")
        (own / "sum.py").write_text("def solution(n):\n    return sum(range(n + 1))\n")


def seconds(commands: list[Command]) -> tuple[float, float]:
    """By the clock, and of the processor."""
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    for command in commands:
        subprocess.run([str(word) for word in command], capture_output=True, check=True)
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def main() -> None:
    binary = sys.argv[1] if len(sys.argv) > 1 else BINARY
    # The same interpreter on both sides, and no version manager's shim before it.
    os.environ["DROPWALK_PYTHON"] = sys.executable
    with tempfile.TemporaryDirectory() as made:
        fill(Path(made))
        starts = seconds([[sys.executable, "-c", "pass"]] * COUNT)
        check = seconds([[binary, "check", made]])
    header("Seconds", f"{COUNT} starts", "check", "Ratio")
    for name, bare, checked in zip(["clock", "processor"], starts, check):
        row(name, bare, checked, checked / bare)


if __name__ == "__main__":
    main()
