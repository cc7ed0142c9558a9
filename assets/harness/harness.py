"""Runs a program many times in one interpreter.

harness.c describes the jobs, but here a selection is a JSON list with the path and the text of each file, the source first.
"""

import builtins
import importlib
import io
import itertools
import json
import operator
import os
import sys
import threading
from typing import BinaryIO

INPUT = "tempter-input"
MODULES = os.path.abspath("tempter-modules")


def replace_modules(files: list[list[str]]) -> None:
    """Makes the next run import these texts afresh."""
    for path, text in files[1:]:
        os.makedirs(os.path.dirname(os.path.join(MODULES, path)), exist_ok=True)
        with open(os.path.join(MODULES, path), "w", encoding="utf-8") as file:
            file.write(text)
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(MODULES):
            del sys.modules[name]
    sys.path[0] = os.path.dirname(os.path.join(MODULES, files[0][0]))
    importlib.invalidate_caches()


def run(source: str) -> bool:
    """Returns whether it ended well."""
    errors: list[object] = []
    threading.excepthook = errors.append
    try:
        exec(compile(source, sys.argv[0], "exec"), {"__name__": "__main__", "__file__": sys.argv[0]})  # noqa: S102
    except SystemExit as stop:
        errors.extend([stop] if stop.code else [])
    except BaseException as error:  # noqa: BLE001
        errors.append(error)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    return not errors


def run_jobs(jobs: BinaryIO) -> None:
    reports, recursion_limit = os.dup(1), sys.getrecursionlimit()
    while line := jobs.readline():
        most_work, source_bytes, input_bytes = map(int, line.split())
        files = json.loads(jobs.read(source_bytes))
        if len(files) > 1:
            replace_modules(files)
        with open(INPUT, "wb") as file:
            file.write(jobs.read(input_bytes))
        with open(INPUT, "rb") as file:
            os.dup2(file.fileno(), 0)
        os.dup2(reports, 1)
        work_left = iter(range(min(most_work, sys.maxsize)))
        vars(builtins)["tempter_tick"] = work_left.__next__
        nodes = itertools.count()
        vars(builtins)["tempter_node"] = nodes.__next__
        sys.setrecursionlimit(recursion_limit)
        with open(0, closefd=False) as sys.stdin, open(1, "w", closefd=False) as sys.stdout:
            ending = "ok" if run(files[0][1]) else "crash"
        work = min(most_work, sys.maxsize) - operator.length_hint(work_left)
        os.write(reports, f"\n\036tempter {'slow' if work == most_work else ending} {work} {next(nodes)}\n".encode())
    os._exit(0)


run_jobs(io.BytesIO(sys.stdin.buffer.read()))
