"""The `check` section of run.py: cases a second, against starting one process for each."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import BINARY, CACHE, ROOT, Command, header, race, row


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
