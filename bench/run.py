#!/usr/bin/env python3
"""Times whole processes side by side, and prints the tables of docs/performance.md.

Usage: run.py [--write] [pickup|growth|queries|reading|drop|check|start|largest ...]
With no section named, all but `largest`. --write also puts each table in place of the page's own.
Needs Linux, GNU time and taskset; the peers need g++ and Boost's headers.
"""

import io
import json
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

import shapes
from check import check
from timing import BINARY, CACHE, ROOT, Command, header, race, row

ONE_CORE = ["taskset", "-c", min(os.sched_getaffinity(0))]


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
    header("Shape", "Rectangles", "Best peer", "Its time (s)", "solve (s)", "Ratio", "--outline (s)", "Its ratio")
    # A peer is left out where it is far behind: Boost.Polygon lists every hole, and x_overlay is slow on a staircase.
    for shape, size, names in [
        ("scatter", 10**6, list(peers)),
        ("dense", 10**6, ["x_overlay"]),
        ("lattice", 10**4, ["x_overlay"]),
        ("staircase", 10**6, ["Boost.Polygon"]),
    ]:
        path = case(shape, size)
        outline = ["sh", "-c", '"$0" solve "$1" --outline >/dev/null', BINARY, path]
        commands: list[Command] = [[BINARY, "solve", path], outline, *([peers[name], path] for name in names)]
        ours, whole, *theirs = race(*([*ONE_CORE, *command] for command in commands))
        if any(peer.output != ours.output for peer in theirs):
            sys.exit(f"{shape}: the answers differ")
        best, name = min(zip(theirs, names))
        ratio, whole_ratio = (f"{best.seconds / own.seconds:.1f}x" for own in (ours, whole))
        row(shape, f"{size:,}", name, best.seconds, ours.seconds, ratio, whole.seconds, whole_ratio)


def growth() -> None:
    """The ceiling is the gain of a whole solve on each core at once, which is all that the machine has to give."""
    header("Shape", "10^6, one core (s)", "All cores (s)", "Gain", "Ceiling", "MB", "10^5, all cores (s)", "Growth")
    cores = sorted(os.sched_getaffinity(0))
    on_each = ["sh", "-c", "".join(f'taskset -c {core} "$@" & ' for core in cores) + "wait", "sh"]
    for shape in shapes.PICKUP:
        command: Command = [BINARY, "solve", case(shape, 10**6)]
        one, every, apart, small = race(
            [*ONE_CORE, *command], command, [*on_each, *command], [BINARY, "solve", case(shape, 10**5)]
        )
        if one.output != every.output:
            sys.exit(f"{shape}: the answers differ")
        gain, grown = f"{one.seconds / every.seconds:.2f}x", f"{every.seconds / small.seconds:.1f}x"
        ceiling = f"{len(cores) * one.seconds / apart.seconds:.2f}x"
        row(shape, one.seconds, every.seconds, gain, ceiling, every.megabytes, small.seconds, grown)


def queries() -> None:
    whole, terrain, asked = case("staircase", 10**6), CACHE / "terrain.json", CACHE / "queries.csv"
    boxes = json.loads(whole.read_text())["rectangle"]
    terrain.write_text(json.dumps(boxes))
    asked.write_text("".join(f"{a[2]},{a[1]},{b[0]},{b[3]}\n" for a, b in zip(boxes, boxes[1:] + boxes[:1])))
    one, many = race([BINARY, "solve", whole], [BINARY, "solve", terrain, "--queries", asked])
    header("One query (s)", "10^6 queries (s)", "Ratio", "MB")
    row(one.seconds, many.seconds, f"{many.seconds / one.seconds:.1f}x", many.megabytes)


def reading() -> None:
    whole = json.loads(case("scatter", 10**6).read_text())
    boxes, *points = whole.values()
    asked = CACHE / "query.txt"
    asked.write_text(" ".join(map(str, points)))
    lines = (f'{index},"방 {index}",{x1},{y1},{x2},{y2}\n' for index, (x1, y1, x2, y2) in enumerate(boxes))
    forms = {
        "plain JSON": json.dumps(boxes),
        "CSV with two more columns": "id,이름,x1,y1,x2,y2\n" + "".join(lines),
        "indented JSON records": json.dumps([dict(zip(("x1", "y1", "x2", "y2"), box)) for box in boxes], indent=1),
    }
    paths = [CACHE / f"form-{index}.txt" for index in range(len(forms))]
    for path, text in zip(paths, forms.values()):
        path.write_text(text, "utf-8")
    results = race(*([BINARY, "solve", path, "--queries", asked] for path in paths))
    if len({result.output for result in results}) > 1:
        sys.exit("the forms' answers differ")
    header("Terrain as", "File (MB)", "Seconds", "MB/s", "Time a byte, to plain JSON's")
    sizes = [path.stat().st_size / 1e6 for path in paths]
    speeds = [size / result.seconds for size, result in zip(sizes, results)]
    for form, size, result, speed in zip(forms, sizes, results, speeds):
        row(form, round(size), result.seconds, round(speed), f"{speeds[0] / speed:.1f}x")

    cases = CACHE / "cases.jsonl"
    cases.write_text("".join(json.dumps(dict(zip(whole, [[box], *box]))) + "\n" for box in boxes))
    parse = "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"
    ours, python = race([BINARY, "solve", cases], [sys.executable, "-c", parse, cases], rounds=3)
    if ours.output.split() != [str(x2 - x1 + y2 - y1) for x1, y1, x2, y2 in boxes]:
        sys.exit("the small cases' answers are wrong")
    header("10^6 small cases in JSON Lines (s)", "Python, only parsing them (s)", "Ratio")
    row(ours.seconds, python.seconds, f"{ours.seconds / python.seconds:.2f}x")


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


def write_into_page(tables: str) -> None:
    """Each table replaces the one with the same first line, or else goes at the end."""
    page = ROOT / "docs/performance.md"
    text = page.read_text("utf-8")
    for table in tables.strip().split("\n\n"):
        first_line = table.splitlines()[0]
        old = re.search(re.escape(first_line) + r"(\n\|.*)+", text)
        text = text.replace(old[0], table) if old else f"{text}\n{table}\n"
    page.write_text(text, "utf-8")


def main() -> None:
    sections = {section.__name__: section for section in (pickup, growth, queries, reading, drop, check, start, largest)}
    chosen = [word for word in sys.argv[1:] if word != "--write"] or list(sections)[:-1]
    if not set(chosen) <= set(sections):
        sys.exit(__doc__)
    subprocess.check_call(["cargo", "build", "-q", "--release"], cwd=ROOT)
    CACHE.mkdir(exist_ok=True)
    for name in chosen:
        began = time.perf_counter()
        with redirect_stdout(io.StringIO()) as tables:
            sections[name]()
        print(tables.getvalue(), end="", flush=True)
        print(f"{name} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
        if "--write" in sys.argv:
            write_into_page(tables.getvalue())


if __name__ == "__main__":
    main()
