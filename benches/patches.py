"""How often `diff` names a line that has to change, and whether its patches hold."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from common import PROGRAMS, TEMPTER, Row, Rows, report, share
from mutants import STRONG, wrong_mutants

DRAFTS = PROGRAMS / "drafts"
RECHECK_SECONDS = int(os.environ.get("RECHECK_SECONDS", "60"))
SETS = os.environ.get("DRAFTS", "held-out").split()
# The search was tuned on every fifth mutant from the first.
FIRST_UNTUNED_MUTANT = 2
# The lines of each rule of strong.c, and of the code that serves only that rule.
STRONG_RULES = ["22-33,80-82", "35-44,83", "46-62,84-90", "64-67,91", "69-76,91", "9-12,95-97,102-105,110"]


class Draft(NamedTuple):
    path: Path
    lines: set[int]
    needs_rewrite: bool


class Named(NamedTuple):
    """What a report says of where the mistake is."""

    lines: set[int]
    is_complete: bool


def numbers(ranges: str) -> set[int]:
    ends = ([int(end) for end in part.split("-")] for part in ranges.split(","))
    return {number for pair in ends for number in range(pair[0], pair[-1] + 1)}


def drafts(name: str) -> list[Draft]:
    labels = [line.split() for line in (DRAFTS / name / "lines.txt").read_text().splitlines()]
    return [
        Draft(Path(shutil.copy(DRAFTS / name / file, ".")), numbers(lines), words[:1] == ["Rewrite:"])
        for file, lines, *words in labels
    ]


def named(program: Path, *flags: object) -> Named:
    """The line that is quoted for each change of the patch, or if there is none, that of the first diagnosis."""
    shutil.rmtree("findings", ignore_errors=True)
    seconds, printed = report("diff", program, "--seed", 1, *flags, status=None)
    fix: Any = next((finding["fix"] for finding in printed["findings"] if finding["fix"]), None)
    diagnosed = [diagnosis["line"] for finding in printed["findings"] for diagnosis in finding["diagnoses"]]
    quoted = [change["lines"][0] for change in fix["changes"]] if fix else diagnosed[:1]
    result = Named(set(quoted) - {None}, bool(fix and fix["complete"]))
    print(program.name, f"{seconds:.1f} s", sorted(result.lines), result.is_complete, file=sys.stderr)
    return result


def patches() -> Rows:
    """With --suggest. Each complete patch is then applied, and given to `diff` with another seed."""
    for name in SETS:
        fixable = [draft for draft in drafts(name) if not draft.needs_rewrite]
        results = [(draft, named(draft.path, "--patch", f"{draft.path}.patch")) for draft in fixable]
        complete = [draft.path for draft, result in results if result.is_complete]
        right = sum(bool(draft.lines & result.lines) for draft, result in results)
        total = len(results)
        yield Row(f"{name}: a complete patch", share(len(complete), total), "75%", len(complete) >= 0.75 * total)
        yield Row(f"{name}: the very line of a label", share(right, total))
        with ThreadPoolExecutor(os.cpu_count()) as cores:
            failing = sum(cores.map(fails_when_patched, complete))
        work = f"{name}: complete patches that fail {RECHECK_SECONDS} s on one core with another seed"
        yield Row(work, share(failing, len(complete)), "0", not failing)


def fails_when_patched(path: Path) -> bool:
    subprocess.run(["git", "apply", f"{path}.patch"], check=True, capture_output=True)
    flags = ["--seed", 2, "--time", RECHECK_SECONDS, "-j", 1, "--out", f"{path}-findings", "--no-fix"]
    findings = report("diff", path, *flags, status=None)[1]["findings"]
    print(path.name, "patched:", [finding["verdict"] for finding in findings], file=sys.stderr)
    return bool(findings)


def waiting() -> Rows:
    """With no flags: how long after the report the line comes."""
    waits, lines = [], 0
    held_out = drafts("held-out")
    for draft in held_out:
        command = [str(TEMPTER), "diff", str(draft.path), "--seed", "1", "--lang", "en"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as running:
            assert running.stdout
            running.stdout.readline()
            started, rest = time.perf_counter(), running.stdout.read()
        waits.append(time.perf_counter() - started)
        lines += any(f"{draft.path}:{line}\n" in rest for line in draft.lines)
    yield Row("held-out, with no flags: a line that has to change", share(lines, len(held_out)))
    measured = f"median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s"
    yield Row("the wait for it after the report", measured, "5 s", max(waits) <= 5)


def mutant_lines() -> Rows:
    rules = [numbers(rule) for rule in STRONG_RULES]
    mutants = wrong_mutants(STRONG, FIRST_UNTUNED_MUTANT)
    near = [{line}.union(*(rule for rule in rules if line in rule)) for _, line in mutants]
    right = sum(bool(named(program).lines & lines) for (program, _), lines in zip(mutants, near, strict=True))
    work = "wrong mutants of strong.c whose own line or rule is named"
    yield Row(work, share(right, len(mutants)), "90%", right >= 0.9 * len(mutants))
