"""What a solver's maintainer waits for: the fuzzer on needles, and the census of a function."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

from common import ROOT, TEMPTER, Row, Rows, run

C_SOLVER = ROOT / "examples/c-solver/solver.c"
RUST_SOLVER = ROOT / "examples/rust-solver/src/solver.rs"
RUNS = 10
FUZZ_SECONDS = 60

# Each makes the example lose the paths of one kind of maze. S and D are single bits, 8 to a row.
NEEDLES = {
    "4x4": "rows == 4 && cols == 4 && cells == 11 && steps == 10 && start == 1ull << 9 && door == 1ull << 27",
    "6x6": "rows == 6 && cols == 6 && cells == 23 && steps == 20 && start == 1ull << 18 && door == 1ull << 45",
    "7x7": "rows == 7 && cols == 7 && cells == 30 && steps == 24 && start == 1ull << 13 && door == 1ull << 43",
}


def needles() -> Rows:
    for size, condition in NEEDLES.items():
        fault = f"int cells = __builtin_popcountll(floor) + 2;\n if ({condition}) return 0;\n return parity"
        Path("needle.c").write_text(C_SOLVER.read_text().replace("return parity", fault))
        by_diff = sum(seconds_to_find("diff", "needle.c", "--seed", seed) is not None for seed in range(RUNS))
        times = []
        for seed in range(RUNS):
            shutil.rmtree("fuzz-corpus", ignore_errors=True)
            times.append(seconds_to_find("fuzz", "needle.c", "--seed", seed, "--time", FUZZ_SECONDS))
        found = [seconds for seconds in times if seconds is not None]
        spread = f", median {statistics.median(found):.0f} s, longest {max(found):.0f} s" if found else ""
        measured = f"{len(found)} of {RUNS} runs{spread}; diff finds it in {by_diff}"
        yield Row(f"fuzz, a needle on {size}", measured, "9 within a minute", len(found) >= RUNS - 1)


def seconds_to_find(*arguments: object) -> float | None:
    """From start to exit, compiling and shrinking included."""
    started = time.perf_counter()
    done = subprocess.run([TEMPTER, *map(str, arguments)], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise RuntimeError(done.stderr)
    return time.perf_counter() - started if done.returncode == 1 else None


def functions() -> Rows:
    """The two example projects hold the same search."""
    commands = [[TEMPTER, "census", source, "--rows", 4, "--cols", 4] for source in (C_SOLVER, RUST_SOLVER)]
    c, rust = (min(run(*command)[0] for _ in range(3)) for command in commands)
    measured = f"{c / rust:.1f}x the time ({c:.1f} s against {rust:.1f} s)"
    yield Row("4x4 census, a C function against the same search in Rust", measured, "3x", c <= 3 * rust)
