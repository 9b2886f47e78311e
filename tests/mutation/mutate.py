#!/usr/bin/env python3
"""Measures the generators: how many small edits of right solutions do the default cases catch?

Usage: mutate.py DROPWALK. Fails unless the survivors are exactly those in equivalent.txt.
"""

import ast
import copy
import itertools
import json
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
SOLUTIONS = ["drop/right/rotors.py", "drop/right/periods.py", "pickup/right/doubled_bfs.py", "pickup/right/walk_round.py"]
DEFAULT_CASES = 600
# Turns of its loops, on one case. It is over ten times what the unedited solutions need.
MOST_TURNS = 2_000_000
SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.FloorDiv: [ast.Mod], ast.Mod: [ast.FloorDiv],
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt], ast.Gt: [ast.GtE, ast.Lt], ast.Eq: [ast.GtE, ast.LtE, ast.NotEq],
    ast.NotEq: [ast.Eq], ast.And: [ast.Or],
}  # fmt: skip
RENAMES = {"min": "max", "max": "min", "any": "all", "sorted": "list", "reversed": "list"}


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """The small edits of one node."""
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + change) for change in (-1, 1))
    elif isinstance(node, ast.Name) and node.id in RENAMES:
        yield ast.Name(RENAMES[node.id], node.ctx)
    elif isinstance(node, (ast.Expr, ast.AugAssign, ast.If)):
        yield ast.Pass()
    yield from (swapped() for swapped in SWAPS.get(type(node), []))


def slots(tree: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, ast.AST]]:
    """Every node, with the parent, field and index that hold it."""
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            held = enumerate(value) if isinstance(value, list) else [(None, value)]
            yield from ((parent, field, index, node) for index, node in held if isinstance(node, ast.AST))


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's first changed line, and its source."""
    tree = ast.parse(source)
    original = ast.unparse(tree).splitlines()
    for number, (*_, node) in enumerate(slots(tree)):
        for replacement in replacements(node):
            mutant = copy.deepcopy(tree)
            parent, field, index, _ = list(slots(mutant))[number]
            if index is None:
                setattr(parent, field, replacement)
            else:
                getattr(parent, field)[index] = replacement
            text = ast.unparse(mutant)
            old, new = next(pair for pair in zip(original, text.splitlines()) if pair[0] != pair[1])
            yield (f"without {old.strip()}" if isinstance(replacement, ast.Pass) else new.strip()), text


def counting_turns(source: str) -> ast.Module:
    """The source, in which each turn of a loop uses up one item of the iterator `_turns`."""
    tree = ast.parse(source)
    for loop in ast.walk(tree):
        if isinstance(loop, (ast.For, ast.While)):
            loop.body[:0] = ast.parse("next(_turns)").body
    return tree


def first_failure(source: str, cases: list[str], most_turns: int = MOST_TURNS) -> int | None:
    """The number of the first case that catches it, from 1."""
    scope: dict[str, Any] = {}
    exec(compile(counting_turns(source), "mutant", "exec"), scope)
    for number, line in enumerate(cases, 1):
        *arguments, expected = json.loads(line).values()
        scope["_turns"] = itertools.repeat(None, most_turns)
        try:
            if scope["solution"](*arguments) != expected:
                return number
        except Exception:
            return number
    return None


def main(binary: str) -> bool:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    caught_at: list[int] = []
    survivors: list[str] = []
    for name in SOLUTIONS:
        source = (HERE.parent / "solutions" / name).read_text()
        command = [binary, "gen", name.split("/")[0], "--count", str(DEFAULT_CASES)]
        cases = subprocess.check_output(command, text=True).splitlines()
        if first_failure(source, cases, MOST_TURNS // 10) is not None:
            sys.exit(f"{name} fails before it is edited, or needs more than a tenth of the turns")
        for edit, mutant in mutants(source):
            number = first_failure(mutant, cases)
            caught_at += [number] if number else []
            survivors += [] if number else [f"{Path(name).name}: {edit}"]
    lines = (HERE / "equivalent.txt").read_text().splitlines()
    explained = {line for line in lines if line and not line.startswith(("#", " "))}
    print(f"{len(caught_at) + len(survivors)} mutants: {len(caught_at)} caught, {len(survivors)} survive")
    print(f"caught at case {statistics.median(caught_at):.0f} (median), and at the latest at case {max(caught_at)}")
    for edit in sorted(explained ^ set(survivors)):
        print("listed, but caught:" if edit in explained else "unexplained:", edit)
    return explained == set(survivors)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
