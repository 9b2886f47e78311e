"""Runs a learner's Python file on request. The protocol is described in runner/worker.rs.

Usage: harness.py MARKER build|serve|once SOURCE FOLDER
"""

import ast
import builtins
import gc
import io
import json
import linecache
import numbers
import os
import sys
import traceback
import types
from itertools import islice
from typing import Any, Callable, Iterator, List, Optional

MARKER, MODE, SOURCE, FOLDER = sys.argv[1:]
BUILD_ERROR = 65
LONGEST_LIST = 50_000
# Private copies, so that the solution can read, close or replace its own.
REQUESTS = os.fdopen(os.dup(0))
REPLIES = os.fdopen(os.dup(1), "wb")
DUMP = json.dumps


class Anything:
    """The result of a muted top-level call. It satisfies whatever is asserted of it."""

    def __eq__(self, other: object) -> bool:
        return True

    def __iter__(self) -> Iterator[int]:
        return iter(())


def reply(kind: str, payload: object = None) -> None:
    REPLIES.write(f"\x01{MARKER} {kind} {DUMP(payload)}\n".encode())
    REPLIES.flush()


def parse(line: str) -> List[Any]:
    words = map(int, line.split()[1:])
    arguments: List[Any] = []
    for depth in words:
        size = next(words)
        if depth == 2:
            width = next(words)
            arguments.append([list(islice(words, width)) for _ in range(size)])
        else:
            arguments.append(list(islice(words, size)) if depth else size)
    return arguments


def plain(value: Any, depth: int = 0) -> object:
    """The value as JSON would hold it. Raises ValueError where it has no such form."""
    if type(value) is int and value.bit_length() < 1000:
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:200]
    if isinstance(value, numbers.Integral) and int(value).bit_length() < 1000:
        return int(value)
    if isinstance(value, float) and abs(value) < 1e300:
        return value
    if depth < 2 and (isinstance(value, (list, tuple)) or type(value).__name__ == "deque"):
        return [plain(item, depth + 1) for item in list(value)[: 20 if depth else LONGEST_LIST]]
    raise ValueError


def find_solution(module: types.ModuleType) -> Optional[Callable[..., object]]:
    found = getattr(module, "solution", None)
    for owner in list(vars(module).values()):
        if not callable(found) and isinstance(owner, type) and "solution" in vars(owner):
            takes_self = isinstance(vars(owner)["solution"], types.FunctionType)
            found = getattr(owner() if takes_self else owner, "solution", None)
    return found if callable(found) else None


def report(error: BaseException) -> None:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    lines = traceback.format_list(frames[-8:]) + traceback.format_exception_only(type(error), error)
    kind = "memory" if isinstance(error, MemoryError) else "error"
    if isinstance(error, ModuleNotFoundError):
        kind = "unavailable"
    reply(kind, [type(error).__name__, "".join(lines)[:4000]])


def run(code: types.CodeType, arguments: List[Any]) -> None:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOURCE
    os.lseek(0, 0, os.SEEK_SET)
    try:
        try:
            exec(code, vars(module))
            solution = find_solution(module)
            if solution is None:
                reply("absent")
                return
            reply("loaded")
            value = solution(*arguments)
        finally:
            if not sys.stdout.closed:
                sys.stdout.flush()
            if WATCHED_INPUT.tell() > 0:
                reply("stdin")
    except SystemExit as error:
        reply("exit", error.code if isinstance(error.code, int) else 0)
    except BaseException as error:
        report(error)
    else:
        try:
            reply("value", plain(value))
        except ValueError:
            reply("opaque", type(value).__name__)


def import_ahead(tree: ast.Module) -> None:
    """Loads the library modules that the file imports, so that no case pays for them."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            try:
                __import__(name)
            except Exception:
                continue  # The file's own import reports it.


def main() -> None:
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    linecache.cache[SOURCE] = (len(text), None, text.splitlines(True), SOURCE)
    try:
        code = compile(text, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        print("".join(traceback.format_exception_only(type(error), error)))
        sys.exit(BUILD_ERROR)
    if MODE == "build":
        return
    forks = MODE == "serve" and hasattr(os, "fork")
    if forks:
        import_ahead(ast.parse(text))
    # Only now, so that the learner's own modules are loaded afresh for each case.
    sys.path.append(FOLDER)
    sys.argv = [SOURCE]
    # The harness's own frames must not count against the solution.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    vars(builtins)["dropwalk_muted"] = lambda *arguments, **named: Anything()
    if hasattr(gc, "freeze"):
        gc.freeze()  # A collection in the child would copy every page that it visits.
    reply("ready")
    for line in REQUESTS:
        child = os.fork() if forks else 0
        if child == 0:
            run(code, parse(line))
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        reply("done", -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


# Standard input is one empty line in a file, whose position shows whether it was read.
WATCHED_INPUT = open(f"{MARKER}.input", "w+b", buffering=0)
WATCHED_INPUT.write(b"\n")
os.dup2(WATCHED_INPUT.fileno(), 0)
sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", False), "utf-8", "replace", line_buffering=True)
main()
