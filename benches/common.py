"""What the benchmark's sections share. They run in a scratch folder."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TEMPTER = ROOT / "target/release/tempter"
PROGRAMS = ROOT / "tests/programs"
THREE_RULES = ROOT / "assets/submissions/three_rules.cpp"
SWEEP = ROOT / "assets/submissions/sweep.cpp"


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    is_met: bool | None = None


Rows = Iterator[Row]


def run(*command: object, status: int | None = 0) -> tuple[float, str]:
    """Returns the wall time and standard output of a command that must exit with `status`, or for None with 0 or 1."""
    started = time.perf_counter()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode not in ((0, 1) if status is None else (status,)):
        raise RuntimeError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - started, done.stdout


def report(*arguments: object, status: int | None = 0) -> tuple[float, Any]:
    seconds, printed = run(TEMPTER, *arguments, "--json", status=status)
    return seconds, json.loads(printed)


def build(source: Path, *flags: object) -> Path:
    binary = Path(source.stem).resolve()
    run("c++", "-O2", "-w", source, *flags, "-o", binary)
    return binary


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / total:.1%})"
