"""How well faults in strongly pruned solvers are caught and shrunk. The mutants are those of `tempter mutate`."""

import functools
import json
import os
import shutil
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from common import ROOT, TEMPTER, Row, Rows, report, run, share

STRONG = ROOT / "benches/strong.c"
UNSEEN = ROOT / "benches/unseen.c"
SAMPLE = ROOT / "corpus/sample.in"
SEEDS = range(int(os.environ.get("SEEDS", "10")))
# Only every so many of the wrong mutants is tried, as each takes some seconds.
MUTANT_STEP = int(os.environ.get("MUTANT_STEP", "5"))
# Up to this size every result is proved, so more seeds would only repeat it.
PROVED_CELLS = 12


class Result(NamedTuple):
    """What one run of diff found. `cells` is None for no finding."""

    cells: int | None
    seconds: float


def mutate(solution: Path, data: Path | str, *flags: object) -> tuple[float, list[Any]]:
    seconds, printed = report("mutate", solution, data, *flags, status=None)
    return seconds, printed["mutants"]


def statuses(mutants: list[Any]) -> Counter[str]:
    return Counter(mutant["status"] for mutant in mutants)


@functools.cache
def mutants_of(solution: Path) -> list[Any]:
    return mutate(solution, SAMPLE)[1]


def wrong_mutants(solution: Path, first: int = 0) -> list[tuple[Path, int]]:
    """Writes each mutant that is shown to be wrong. Returns the file and the changed line of those to try."""
    lines, written = solution.read_text().splitlines(keepends=True), []
    for number, mutant in enumerate(mutants_of(solution)):
        if mutant["status"] in ("caught", "missed"):
            start = len("".join(lines[: mutant["line"] - 1])) + mutant["column"] - 1
            text, path = "".join(lines), Path(f"line{mutant['line']}-{number}{solution.suffix}")
            path.write_text(text[:start] + mutant["after"] + text[start + len(mutant["before"]) :])
            written.append((path, mutant["line"]))
    print(len(written), "wrong mutants of", len(mutants_of(solution)), file=sys.stderr)
    return written[first::MUTANT_STEP]


def mutants() -> Rows:
    results = [diff_from_each_seed(program) for program, _ in wrong_mutants(STRONG)]
    always = sum(all(result.cells for result in runs) for runs in results)
    yield Row("wrong mutants that diff catches in every run", share(always, len(results)), "all", always == len(results))

    large = [runs for runs in results if len(runs) > 1]
    sizes = [[result.cells for result in runs if result.cells] for runs in large]
    smallest, total = sum(cells.count(min(cells)) for cells in sizes if cells), sum(map(len, sizes))
    work = f"runs that reach the smallest size known, for the {len(large)} that need over {PROVED_CELLS} cells"
    yield Row(work, share(smallest, total), "97%", smallest >= 0.97 * total)
    times = [result.seconds for runs in large for result in runs if result.cells]
    yield Row("those runs, from start to exit", f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s")


def strength() -> Rows:
    """How many wrong mutants of unseen.c pass the default data. The data was never tuned on that solution."""
    counts = []
    for seed in SEEDS:
        run(TEMPTER, "pack", f"data{seed}", "--seed", seed)
        counts.append(statuses(mutate(UNSEEN, f"data{seed}", "--seed", f"other {seed}")[1]))
    missed, wrong = [count["missed"] for count in counts], max(count["caught"] + count["missed"] for count in counts)
    work = f"wrong mutants that pass the default pack, of {wrong}, for each seed"
    yield Row(work, " ".join(map(str, missed)), "at most 1", max(missed) <= 1)


def mutation() -> Rows:
    """What `mutate` costs, and whether the cases that it adds catch mutants that they were not made for."""
    for name in ("whole", "half"):
        Path(name).mkdir()
        shutil.copy(SAMPLE, name)
    first, _ = mutate(UNSEEN, "whole", "--add")
    second, again = mutate(UNSEEN, "whole")
    one_diff, _ = report("diff", UNSEEN)
    survivors, missed = statuses(again)["no-failure"], statuses(again)["missed"]
    yield Row(f"mutate on unseen.c, {len(again)} mutants", f"{second:.0f} s, or {first:.0f} s from the sample with --add")
    yield Row("missed after --add", str(missed), "0", missed == 0)
    ratio = second / survivors / one_diff
    yield Row(f"time for each of the {survivors} survivors, against one diff", f"{ratio:.2f}x", "0.2x", ratio <= 0.2)

    mutate(UNSEEN, "half", "--add", "--shard", "1/2")
    others = statuses(mutate(UNSEEN, "half", "--shard", "2/2", "--seed", "other")[1])
    wrong = others["caught"] + others["missed"]
    yield Row("the other mutants, caught by cases added for every second one", share(others["caught"], wrong))
    packing, _ = run(TEMPTER, "pack", "data", "--seed", 0, "--mutants", UNSEEN)
    missed = statuses(mutate(UNSEEN, "data", "--seed", "other")[1])["missed"]
    yield Row(f"missed with another seed after pack --mutants, which took {packing:.0f} s", str(missed), "0", missed == 0)


def diff_from_each_seed(program: Path) -> list[Result]:
    """One run settles a mutant that fails on a small maze."""
    executable = Path("mutant").resolve()
    run("cc", "-O2", "-w", program, "-o", executable)
    first = diff(executable, SEEDS[0])
    is_settled = first.cells and first.cells <= PROVED_CELLS
    results = [first] if is_settled else [first, *(diff(executable, seed) for seed in SEEDS[1:])]
    print(program.name, json.dumps([(cells, round(seconds, 1)) for cells, seconds in results]), file=sys.stderr)
    return results


def diff(program: Path, seed: int) -> Result:
    shutil.rmtree("findings", ignore_errors=True)
    seconds, printed = report("diff", program, "--seed", seed, status=None)
    sizes = [cells_of(Path(finding["input"])) for finding in printed["findings"]]
    return Result(min(sizes, default=None), seconds)


def cells_of(finding: Path) -> int:
    lines = finding.read_text().splitlines()
    return sum(len(line) for line in lines if not line[0].isdigit())
