"""tempter against other stress testers, and its solvers against each other."""

import random
import re
import time
from pathlib import Path
from typing import Any

from common import ROOT, SWEEP, TEMPTER, THREE_RULES, Row, Rows, build, report, run

LOOP_CASES = 1000


def stress() -> Rows:
    solution, reference = build(THREE_RULES), build(SWEEP)
    loop = 'for i in $(seq "$1"); do "$2" "$i" >in; "$3" <in >got; "$4" <in >want; cmp got want || exit; done'
    generator = build(ROOT / "benches/random_case.cpp")
    bash = LOOP_CASES / run("bash", "-c", loop, "loop", LOOP_CASES, generator, solution, reference)[0]
    yield Row("bash loop, one case a process", f"{bash:,.0f} cases/s")
    yield Row("cyaron", f"{cyaron_rate(solution, reference):,.0f} cases/s")

    seconds, result = report("diff", solution, "--seed", 1)
    rate = result["cases"] / seconds
    yield Row("diff, right C++ program", f"{rate:,.0f} cases/s, {rate / bash:.0f}x the loop", "300x", rate >= 300 * bash)

    seconds, result = report("diff", "--solver", "fast", "--seed", 1, "--count", 400_000)
    rate, share = result["mazes"] / seconds, result["judged"]["exhaustive"] / result["mazes"]
    measured = f"{rate:,.0f} mazes/s, {rate / bash:.0f}x the loop, {share:.0%} by exhaustive search"
    yield Row("diff --solver fast", measured, "100x, 67%", rate >= 100 * bash and share >= 2 / 3)


def cyaron_rate(solution: Path, reference: Path) -> float:
    from cyaron import IO, Compare, log

    log.set_quiet()
    draws, started = random.Random(1), time.perf_counter()
    for _ in range(LOOP_CASES):
        rows, cols = draws.randint(2, 6), draws.randint(2, 6)
        cells = ["S", "D", *draws.choices("...X", k=rows * cols - 2)]
        draws.shuffle(cells)
        with IO() as case:
            case.input_writeln(rows, cols, draws.randint(1, 49))
            for row in range(rows):
                case.input_writeln("".join(cells[row * cols : (row + 1) * cols]))
            case.input_writeln(0, 0, 0)
            Compare.program([str(solution)], input=case, std_program=[str(reference)])
    return LOOP_CASES / (time.perf_counter() - started)


def solvers() -> Rows:
    def bench(data: Path | str, baseline: str) -> Any:
        return report("bench", "fast", data, "--baseline", baseline, "--seconds", "--time", 0)[1]

    for name in ("corpus/hard-7x7.in", "corpus/hard-for-fast.in"):
        ratio = bench(ROOT / name, "frontier")["ratio"]
        yield Row(f"fast against frontier, {name}", f"{ratio:.2f}x the time", "10x", ratio <= 10)
    Path("corners.in").write_text(f"7 7 48 S...... {'....... ' * 5}......D\n")
    sweep = 1000 * bench("corners.in", "frontier")["baseline"]["total"]
    yield Row("frontier, open 7x7", f"{sweep:.3f} ms")
    yield graphillion(sweep)


def graphillion(sweep_ms: float) -> Row:
    from graphillion import GraphSet

    across = [(cell, cell + 1) for cell in range(49) if cell % 7 < 6]
    GraphSet.set_universe(across + [(cell, cell + 7) for cell in range(42)])
    started = time.perf_counter()
    paths = GraphSet.paths(0, 48)
    theirs = [paths.graph_size(steps).len() for steps in range(12, 49, 2)]
    ratio = 1000 * (time.perf_counter() - started) / sweep_ms

    Path("open.in").write_text("".join(f"7 7 {steps} S...... {'....... ' * 5}......D\n" for steps in range(12, 49, 2)))
    counts = re.findall(r"one of ([\d,]+) paths", run(TEMPTER, "solve", "--explain", "open.in")[1])
    is_equal = [int(count.replace(",", "")) for count in counts] == theirs
    return Row("graphillion, open 7x7", f"{ratio:,.0f}x frontier's time", "equal path counts", is_equal)
