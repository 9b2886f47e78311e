#!/usr/bin/env python3
"""Times whole processes side by side, and prints the tables of docs/performance.md.

Usage: run.py [pickup|growth|queries|reader|drop|check|start|largest ...]
With no argument, every part but `largest`. Needs GNU time; the peers need g++ and Boost's headers.
"""

import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import shapes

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


def case(shape: str, size: int) -> Path:
    path = CACHE / f"{shape}-{size}.json"
    if not path.exists():
        path.write_text(json.dumps((shapes.PICKUP | shapes.DROP)[shape](size, Random(1)), separators=(",", ":")))
    return path


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def pickup() -> None:
    manifest = ROOT / "bench/peers/Cargo.toml"
    subprocess.check_call(
        ["cargo", "build", "-q", "--release", "--locked", "--examples", "--manifest-path", manifest, "--target-dir", CACHE]
    )
    subprocess.check_call(["g++", "-std=c++17", "-O3", "-DNDEBUG", ROOT / "bench/peers/boost.cpp", "-o", CACHE / "boost"])
    peers = {"Boost.Polygon": CACHE / "boost", "x_overlay": CACHE / "release/examples/overlay"}
    header("Shape", "Rectangles", "dropwalk (s)", "MB", "Best peer", "Its time (s)", "Ratio")
    # Boost.Polygon lists every hole, so it is left out where it would run for minutes.
    for shape, size, names in [
        ("scatter", 10**6, list(peers)),
        ("dense", 10**6, ["x_overlay"]),
        ("lattice", 10**4, ["x_overlay"]),
        ("staircase", 10**6, list(peers)),
    ]:
        path = case(shape, size)
        ours, *theirs = race([BINARY, "solve", path], *([peers[name], path] for name in names))
        if any(peer.output != ours.output for peer in theirs):
            sys.exit(f"{shape}: the answers differ")
        best, name = min(zip(theirs, names))
        row(shape, f"{size:,}", ours.seconds, ours.megabytes, name, best.seconds, f"{best.seconds / ours.seconds:.1f}x")


def growth() -> None:
    header("Shape", "10^5 (s)", "10^6 (s)", "Ratio", "MB")
    for shape in shapes.PICKUP:
        small, large = race(*([BINARY, "solve", case(shape, size)] for size in (10**5, 10**6)))
        row(shape, small.seconds, large.seconds, f"{large.seconds / small.seconds:.1f}x", large.megabytes)


def queries() -> None:
    whole, terrain, asked = case("staircase", 10**6), CACHE / "terrain.json", CACHE / "queries.csv"
    boxes = json.loads(whole.read_text())["rectangle"]
    terrain.write_text(json.dumps(boxes))
    asked.write_text("".join(f"{a[2]},{a[1]},{b[0]},{b[3]}\n" for a, b in zip(boxes, boxes[1:] + boxes[:1])))
    one, many = race([BINARY, "solve", whole], [BINARY, "solve", terrain, "--queries", asked])
    header("One query (s)", "10^6 queries (s)", "Ratio", "MB")
    row(one.seconds, many.seconds, f"{many.seconds / one.seconds:.1f}x", many.megabytes)


def reader() -> None:
    """Without its last argument a case is refused, but only after all of it has been read."""
    header("Input", "MB", "Whole process (MB/s)", "Outside the kernel (MB/s)")
    rounds = 25
    for shape, last in [("scatter", "itemY"), ("dense", "itemY"), ("bush", "target")]:
        path = CACHE / "unfinished.json"
        path.write_text(case(shape, 10**6).read_text().replace(last, "other"))
        before = os.times().children_user
        (result,) = race(["sh", "-c", shlex.join([str(BINARY), "solve", str(path)]) + "; test $? = 2"], rounds=rounds)
        size, own_time = path.stat().st_size / 1e6, (os.times().children_user - before) / rounds
        row(shape, round(size), round(size / result.seconds), round(size / own_time))


def piped(*command: object) -> Command:
    return ["bash", "-o", "pipefail", "-c", shlex.join(map(str, command)) + " | wc -c"]


def drop() -> None:
    header("Tree", "Nodes", "dropwalk (s)", "Pipe alone (s)", "Ratio", "MB")
    for shape, size in [("bush", 10**3), *((shape, 10**6) for shape in shapes.DROP)]:
        ours, pipe = race(piped(BINARY, "solve", case(shape, size)), piped("head", "-c", 2 * shapes.DROPS + 2, "/dev/zero"))
        if ours.output != pipe.output:
            sys.exit(f"{shape}: the length is wrong")
        row(shape, f"{size:,}", ours.seconds, pipe.seconds, f"{ours.seconds / pipe.seconds:.1f}x", ours.megabytes)


def one_process_a_case(solution: Path) -> float:
    """Cases a second when the file is started anew for each, on every core. Only its own call runs."""
    built = CACHE / "alone"
    shutil.rmtree(built, ignore_errors=True)
    command: Command
    if solution.suffix == ".java":
        subprocess.check_call(["javac", "-encoding", "UTF-8", "-d", built, solution])
        command = ["java", "-cp", built, next(built.rglob("*.class")).relative_to(built).with_suffix("")]
    elif solution.suffix == ".kt":
        subprocess.check_call(["kotlinc", solution, "-include-runtime", "-d", built / "all.jar"])
        command = ["java", "-jar", built / "all.jar"]
    else:
        command = [sys.executable if solution.suffix == ".py" else "node", solution]
    began, count = time.perf_counter(), 100
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda _: subprocess.check_output(list(map(str, command)), input=b""), range(count)))
    return count / (time.perf_counter() - began)


def check() -> None:
    """A run of one case stands for the build, and is taken off."""
    many = 5_000
    os.environ["DROPWALK_PYTHON"] = sys.executable
    header("Solution", "Cases a second", "With one process a case", "Ratio", "Build (s)", "Default run (s)")
    for name in [
        "pickup/right/walk_round.py",
        "drop/right/top_level_call.py",
        "pickup/right/Walker.java",
        "drop/right/Rotors.kt",
        "pickup/right/top_level_call.js",
    ]:
        solution = ROOT / "tests/solutions" / name
        build, default, long = race(
            *([BINARY, "check", solution, *cases] for cases in (["--cases", 1], [], ["--cases", many])), rounds=3
        )
        ours, alone = many / (long.seconds - build.seconds), one_process_a_case(solution)
        row(solution.name, round(ours), round(alone), f"{ours / alone:.1f}x", build.seconds, default.seconds - build.seconds)


def start() -> None:
    example = "[[1,1,7,4],[3,2,5,5],[4,3,6,9],[2,6,8,8]], 1, 3, 7, 8"
    longest = subprocess.check_output([BINARY, "gen", "drop", "--family", "longest-answer", "--count", "1"], text=True)
    longest = json.dumps(list(json.loads(longest).values())[:2])
    loops = (
        ["sh", "-c", 'for _ in $(seq 500); do "$@"; done', "sh", BINARY, *rest]
        for rest in (["--version"], ["solve", example], ["solve", longest])
    )
    version, *solves = race(*loops)
    header("Contest-size solve", "Ratio to --version")
    for name, solve in zip(("pickup, 4 rectangles", "drop, 101 nodes"), solves):
        row(name, f"{solve.seconds / version.seconds:.2f}x")


def largest() -> None:
    header("Input of 10^7", "File (MB)", "Seconds", "Memory (MB)")
    for shape in ("scatter", "lattice", "staircase", "bush", "comb"):
        path = case(shape, 10**7)
        (result,) = race(piped(BINARY, "solve", path), rounds=1)
        row(shape, path.stat().st_size // 10**6, result.seconds, result.megabytes)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (pickup, growth, queries, reader, drop, check, start, largest)}
    chosen = sys.argv[1:] or list(parts)[:-1]
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    subprocess.check_call(["cargo", "build", "-q", "--release"], cwd=ROOT)
    CACHE.mkdir(exist_ok=True)
    for name in chosen:
        parts[name]()
