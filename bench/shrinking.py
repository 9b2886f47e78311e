#!/usr/bin/env python3
"""Shrinks the tasks of challenges.py with dropwalk, and with Hypothesis running the same generators through st.randoms().

Usage: shrinking.py [SEEDS]
Needs a release build and `pip install hypothesis`. It fails if, on some task, dropwalk's worst input is larger than
Hypothesis's worst: by its number of lists and integers, and then by the sum of their magnitudes.
"""

import importlib
import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any, Optional

from challenges import TASKS
from timing import BINARY, header, row

MOST_CASES = 2000


def size(value: Any) -> tuple[int, int]:
    if not isinstance(value, list):
        return 1, abs(value)
    sizes = list(map(size, value))
    return 1 + sum(count for count, _ in sizes), sum(magnitude for _, magnitude in sizes)


def by_dropwalk(task: str, seed: int) -> Optional[list[Any]]:
    files = {
        "gen.py": f"generate = TASKS[{task!r}][0]",
        "fails.py": f"solution = TASKS[{task!r}][1]",
        "never.py": "def solution(*arguments): return False",
    }
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(Path(__file__).with_name("challenges.py"), folder)
        for name, text in files.items():
            Path(folder, name).write_text(f"from challenges import TASKS\n{text}\n")
        options = f"--problem custom --generator gen.py --against never.py --json --seed {seed} --cases {MOST_CASES}"
        done = subprocess.run([str(BINARY), "check", "fails.py", *options.split()], cwd=folder, stdout=subprocess.PIPE)
    report = json.loads(done.stdout)
    return list(report["input"].values()) if report["verdict"] == "wrong-answer" else None


def by_hypothesis(task: str, seed: int) -> Optional[list[Any]]:
    # By name, so that the linters need not have it.
    hypothesis, strategies = map(importlib.import_module, ("hypothesis", "hypothesis.strategies"))
    generate, fails = TASKS[task]
    settings = hypothesis.settings(max_examples=MOST_CASES, database=None, phases=["generate", "shrink"])
    inputs = strategies.randoms().map(generate)
    try:
        return list(hypothesis.find(inputs, lambda arguments: fails(*arguments), settings=settings, random=Random(seed)))
    except hypothesis.errors.NoSuchExample:
        return None


def shrunk(task: str, seeds: range) -> list[list[list[Any]]]:
    return [[found for seed in seeds if (found := shrink(task, seed))] for shrink in (by_dropwalk, by_hypothesis)]


def main() -> None:
    seeds = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 3))
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(shrunk, TASKS, [seeds] * len(TASKS)))
    header("Task", "dropwalk's worst", "Found", "Hypothesis's worst", "Found")
    larger = []
    for task, (ours, theirs) in zip(TASKS, results):
        cells = []
        for inputs in (ours, theirs):
            worst = json.dumps(max(inputs, key=size, default=[]), separators=(",", ":"))[1:-1]
            cells += [f"`{worst}`" if inputs else "", f"{len(inputs)}/{len(seeds)}"]
        row(task, *cells)
        if theirs and (not ours or max(map(size, ours)) > max(map(size, theirs))):
            larger.append(task)
    if larger:
        sys.exit(f"larger than Hypothesis's: {', '.join(larger)}")


if __name__ == "__main__":
    main()
