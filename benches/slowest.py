"""How slow a case `bench` finds, against plain hill climbing and for `fast`."""

import os
import statistics
from pathlib import Path

from common import ROOT, THREE_RULES, Row, Rows, report, run

SECONDS = 10
SEEDS = range(1, 1 + int(os.environ.get("SEEDS", "5")))
SOLVERS = [(ROOT / "benches/strong.c", 7), (ROOT / "benches/unseen.c", 7), (THREE_RULES, 6)]
SAMPLE = ROOT / "corpus/sample.in"


def climbing() -> Rows:
    """Each gets one core for the same time, and starts with no useful case. `bench` measures both results."""
    for solver, side in SOLVERS:
        run("cc", "-O2", "-w", "-c", "-x", "c", "-Dmain=program_main", "-fsanitize-coverage=trace-pc", as_c(solver))
        run("cc", "-O2", ROOT / "benches/plain_climb.c", "program.o", "-o", "plain_climb")
        ratios = []
        for seed in SEEDS:
            run("./plain_climb", side, SECONDS, seed, "plain.in")
            plain = slowest(solver, "plain.in", "--max-side", side, "--time", 0)
            ratios.append(slowest(solver, SAMPLE, "--max-side", side, "--time", SECONDS, "--seed", seed) / plain)
        median = statistics.median(ratios)
        measured = f"{median:.2f}x; each seed: {' '.join(f'{ratio:.2f}' for ratio in ratios)}"
        yield Row(f"the slowest case of {solver.name}, against plain hill climbing", measured, "1x", median >= 1)


def as_c(solver: Path) -> Path:
    """The C++ among the solvers is C but for its headers."""
    text = solver.read_text().replace("<cstdio>", "<stdio.h>").replace("<cstdlib>", "<stdlib.h>")
    Path("program.c").write_text("#include <stdbool.h>\n" + text)
    return Path("program.c")


def slowest(solver: Path, data: Path | str, *flags: object) -> int:
    cost: int = report("bench", solver, data, "-j", 1, *flags)[1]["slowest"][0]["cost"]
    return cost


def fast() -> Rows:
    for seed in SEEDS:
        found = report("bench", "fast", "--baseline", "frontier", "--seconds", "--time", 20, "--seed", seed)[1]
        loss, worst = found["worst_ratio"], found["slowest"][0]
        measured = f"{loss['ratio']:.1f}x ({1e6 * loss['cost']:.0f} us); its slowest case takes {1e6 * worst['cost']:.0f} us"
        yield Row(f"fast against frontier, the worst found with seed {seed}", measured, "10x", loss["ratio"] <= 10)
