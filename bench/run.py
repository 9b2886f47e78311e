#!/usr/bin/env python3
"""Times whole processes side by side, and prints the tables of docs/performance.md.

Usage: run.py [pickup|growth|queries|reader|drop|check|start|largest ...]
With no argument, every part but `largest`. Needs GNU time; the peers need g++ and Boost's headers.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random

import shapes
from check import check
from timing import BINARY, CACHE, ROOT, Command, header, race, row


def case(shape: str, size: int) -> Path:
    path = CACHE / f"{shape}-{size}.json"
    if not path.exists():
        path.write_text(json.dumps((shapes.PICKUP | shapes.DROP)[shape](size, Random(1)), separators=(",", ":")))
    return path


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
