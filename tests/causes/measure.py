#!/usr/bin/env python3
"""Measures the diagnoses: puts known mistakes into right solutions, singly and in pairs.

Usage: measure.py DROPWALK [STYLE...]. Fails if a right solution is accused, a diagnosis is false, or
fewer than nine in ten get a true cause.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import drop
import pickup

OUTCOMES = ["diagnosed", "suspected", "unnamed", "misnamed"]


def check(binary: str, source: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "solution.py")
        path.write_text(source)
        report: dict[str, Any] = json.loads(subprocess.run([binary, "check", path, "--json"], stdout=subprocess.PIPE).stdout)
        return report


def outcome(report: dict[str, Any], mistakes: tuple[str, ...]) -> str:
    if report["diagnosis"]:
        return "diagnosed" if report["diagnosis"] in mistakes else "misnamed"
    return "suspected" if set(report["suspects"]) & set(mistakes) else "unnamed"


def main(binary: str, chosen: list[str]) -> bool:
    rows: dict[str, Counter[str]] = {}
    for problem, styles in [("drop", drop.STYLES), ("pickup", pickup.STYLES)]:
        for style in (style for style in styles if not chosen or style.name in chosen):
            if check(binary, style.source)["verdict"] != "pass":
                sys.exit(f"{style.name} fails before it is edited")
            for count, label in [(1, "one mistake"), (2, "two mistakes")]:
                for mistakes, source in style.with_mistakes(count):
                    report = check(binary, source)
                    if report["verdict"] == "pass":
                        print(f"{style.name} {mistakes}: passes, so it is left out", flush=True)
                        continue
                    result = outcome(report, mistakes)
                    rows.setdefault(f"{problem}, {label}", Counter())[result] += 1
                    if result != "diagnosed":
                        print(f"{style.name} {mistakes}: {result}", report["diagnosis"], report["suspects"], flush=True)
    total = sum(rows.values(), Counter[str]())
    print("| | Solutions | " + " | ".join(name.capitalize() for name in OUTCOMES) + " |")
    for label, counts in [*rows.items(), ("all", total)]:
        print(f"| {label} | {counts.total()} | " + " | ".join(str(counts[name]) for name in OUTCOMES) + " |")
    return total["misnamed"] == 0 and 10 * total["unnamed"] <= total.total()


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1], sys.argv[2:]) if len(sys.argv) >= 2 else __doc__)
