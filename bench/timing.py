"""What the benchmarks share: where things are, the race between commands, and Markdown tables."""

import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "target/bench"
BINARY = ROOT / "target/release/dropwalk"
Command = Sequence[object]


class Result(NamedTuple):
    seconds: float
    megabytes: int
    output: str


def race(*commands: Command, rounds: int = 5) -> list[Result]:
    """The commands take turns. Each gets its median time and its peak memory."""
    runs: list[list[Result]] = [[] for _ in commands]
    for _ in range(rounds):
        for own, command in zip(runs, commands):
            began = time.perf_counter()
            done = subprocess.run(["time", "-f", "%M", *map(str, command)], capture_output=True, text=True, check=True)
            own.append(Result(time.perf_counter() - began, int(done.stderr.split()[-1]) >> 10, done.stdout))
    return [Result(statistics.median(r.seconds for r in own), max(r.megabytes for r in own), own[0].output) for own in runs]


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
