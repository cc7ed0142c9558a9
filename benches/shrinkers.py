"""The shrinker against shrinkray, on one 7x7 failure of a C++ program."""

import re
import shlex
import sys
from pathlib import Path

from common import PROGRAMS, TEMPTER, Row, Rows, build, report, run

# Edits of bytes seldom keep N, M and the rows in step. So shrinkray also gets a file of only T and
# the rows, from which this makes a case, filling short rows with walls.
MEND = """awk 'NR == 1 { t = $0; next } { row[++n] = $0; if (length > m) m = length }
END { print n, m, t; for (i = 1; i <= n; i++) print substr(row[i] "XXXXXXX", 1, m); print "0 0 0" }'"""


def shrinking() -> Rows:
    Path("counter.h").write_text(
        f'#include <fstream>\nstatic bool counted = !!(std::ofstream("{Path("runs").resolve()}", std::ios::app) << 1);\n'
    )
    program = build(PROGRAMS / "wrong/interval.cpp", "-include", "counter.h")
    big = run(TEMPTER, "gen", "--seed", 1, "--count", 1, "--rows", 7, "--cols", 7, "--walls", 35, "--t", "gap")[1]
    Path("big.in").write_text(big)
    ours, our_runs = cells(report("shrink", "big.in", program, status=1)[1]["findings"][0]["input"]), taken("runs")
    yield Row("shrink, one 7x7 failure", f"{ours} cells, {our_runs} program runs")

    bare = big.removeprefix("7 7 ").removesuffix("0 0 0\n")
    for name, text, to_case in [("on the HDU text", big, "cat"), ("with sizes mended for it", bare, MEND)]:
        theirs, their_runs = cells(shrinkray(program, text, to_case)), taken("runs")
        measured = f"{theirs} cells, {their_runs:,} program runs among {taken('calls'):,} candidates"
        is_met = ours <= theirs and 10 * our_runs <= their_runs
        yield Row(f"shrinkray, {name}", measured, "no smaller, 10x the runs", is_met)


def shrinkray(program: Path, text: str, to_case: str) -> Path:
    """The program runs only on candidates that are valid cases."""
    file, test = Path("shrunk.txt").resolve(), Path("test.sh").resolve()
    tempter, solution, calls, case = (
        shlex.quote(str(Path(path).resolve())) for path in (TEMPTER, program, "calls", "case.in")
    )
    test.write_text(
        f'#!/bin/sh\nprintf 1 >>{calls}\n{to_case} "$1" >{case} && {tempter} validate {case} >/dev/null 2>&1 &&\n'
        f'[ "$({solution} <{case})" != "$({tempter} solve {case})" ]\n'
    )
    test.chmod(0o755)
    file.write_text(text)
    options = "--ui basic --parallelism 1 --no-history --no-clang-delta --formatter none --input-type arg"
    run(Path(sys.executable).with_name("shrinkray"), *options.split(), test, file)
    run("sh", "-c", f'{to_case} "$1" >{case}', "convert", file)
    return Path("case.in")


def cells(path: str | Path) -> int:
    return len(re.findall("[SDX.]", Path(path).read_text()))


def taken(counter: str) -> int:
    """Reads and resets a file that grows by a byte at each event."""
    count = Path(counter).stat().st_size
    Path(counter).unlink()
    return count
