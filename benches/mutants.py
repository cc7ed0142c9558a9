"""How well faults in a strongly pruned solver are caught and shrunk. The mutants are mutation.py's."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from common import ROOT, TEMPTER, Row, Rows, run
from mutation import build_all

UNSEEN = Path(__file__).resolve().with_name("unseen.c")
SEEDS = range(int(os.environ.get("SEEDS", "10")))
# Up to this size every result is proved, so more seeds would only repeat it.
PROVED_CELLS = 12
PATIENT_SECONDS = 20


class Result(NamedTuple):
    """What one run of diff found. `cells` is None for no finding."""

    cells: int | None
    seconds: float


def mutants() -> Rows:
    programs = build_all(Path("mutants").resolve())
    run(TEMPTER, "pack", "data", "--seed", 0)
    by_corpus = {program for program in programs if fails_on(ROOT / "corpus", program)}
    by_pack = {program for program in programs if fails_on(Path("data"), program)}
    results = {program: diff_from_each_seed(program, program in by_corpus | by_pack) for program in programs}
    wrong = {program for program in programs if results[program][0].cells} | by_corpus | by_pack

    def share(count: int, total: int) -> str:
        return f"{count:,} of {total:,} ({count / total:.1%})"

    yield Row("mutants that anything shows to be wrong", f"{len(wrong)} of {len(programs)}")
    yield Row("caught by the corpus", share(len(by_corpus), len(wrong)))
    yield Row("caught by the default pack", share(len(by_pack), len(wrong)))
    always = [program for program in wrong if all(result.cells for result in results[program])]
    yield Row("caught by diff in every run", share(len(always), len(wrong)), "all", len(always) == len(wrong))

    large = [results[program] for program in wrong if len(results[program]) > 1]
    sizes = [[result.cells for result in runs if result.cells] for runs in large]
    smallest, total = sum(cells.count(min(cells)) for cells in sizes if cells), sum(map(len, sizes))
    work = f"runs that reach the smallest size known, for the {len(large)} that need over {PROVED_CELLS} cells"
    yield Row(work, share(smallest, total), "97%", smallest >= 0.97 * total)
    times = [result.seconds for runs in large for result in runs if result.cells]
    yield Row("those runs, from start to exit", f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s")


def strength() -> Rows:
    """How many wrong mutants of unseen.c pass the default data. The data was never tuned on that solution."""
    programs = build_all(Path("mutants").resolve(), UNSEEN)
    run(TEMPTER, "pack", "large", "--seed", "large", "--files", 200)
    passing = []
    for seed in SEEDS:
        run(TEMPTER, "pack", f"data{seed}", "--seed", seed)
        passing.append(passers(Path(f"data{seed}"), programs))
    # A mutant that is only slow is right, so it gets all the time that it may need.
    unrefuted = set.union(*passing)
    for data in [Path("large"), *(Path(f"data{seed}") for seed in SEEDS)]:
        unrefuted = passers(data, sorted(unrefuted), PATIENT_SECONDS)
    right = {program for program in unrefuted if not diff(program, 0, "--time", "2").cells}
    missed = [len(passed - right) for passed in passing]
    print("missed:", *sorted(program.name for program in set.union(*passing) - right), file=sys.stderr)
    work = f"wrong mutants that pass the default pack, of {len(programs) - len(right)}, for each seed"
    yield Row(work, " ".join(map(str, missed)), "at most 1", max(missed) <= 1)


def passers(data: Path, programs: list[Path], seconds: int = 1) -> set[Path]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fails = pool.map(lambda program: fails_on(data, program, seconds), programs)
        return {program for program, has_failed in zip(programs, fails, strict=True) if not has_failed}


def fails_on(data: Path, program: Path, seconds: int = 1) -> bool:
    """As a judge would find, on the files that are within the judge's sides."""
    for cases in sorted(data.glob("*.in")):
        text = cases.read_text()
        if re.search(r"^(7 \d|\d 7) ", text, re.MULTILINE):
            continue
        answers = next(path for path in map(cases.with_suffix, [".ans", ".out"]) if path.exists())
        try:
            done = subprocess.run(
                [program], input=text, capture_output=True, text=True, timeout=seconds, check=False
            )
        except subprocess.TimeoutExpired:
            # A mutant that only prunes less is right, and may be slow on hard mazes.
            if cases.name.startswith("hard-"):
                continue
            return True
        if done.returncode != 0 or done.stdout != answers.read_text():
            return True
    return False


def diff_from_each_seed(program: Path, is_known_wrong: bool) -> list[Result]:
    """One run settles a mutant that seems right, or that fails on a small maze."""
    first = diff(program, SEEDS[0])
    is_settled = first.cells <= PROVED_CELLS if first.cells else not is_known_wrong
    results = [first] if is_settled else [first, *(diff(program, seed) for seed in SEEDS[1:])]
    print(program.name, *(f"{result.cells} in {result.seconds:.1f} s" for result in results), sep=", ", file=sys.stderr)
    return results


def diff(program: Path, seed: int, *flags: str) -> Result:
    shutil.rmtree("findings", ignore_errors=True)
    started = time.perf_counter()
    command: list[str | Path] = [TEMPTER, "diff", program, "--seed", str(seed), "--json", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - started
    sizes = [cells_of(Path(finding["input"])) for finding in json.loads(done.stdout)["findings"]]
    return Result(min(sizes, default=None), seconds)


def cells_of(finding: Path) -> int:
    lines = finding.read_text().splitlines()
    return sum(len(line) for line in lines if not line[0].isdigit())
