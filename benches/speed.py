"""This commit against the last release, which is built from the git history."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import PROGRAMS, ROOT, SWEEP, TEMPTER, THREE_RULES, Row, Rows, run, share

RELEASE = "dca25d5"
RELEASED = ROOT / "target" / RELEASE
ROUNDS = 5
# No work may get slower than this, as a share of the release's speed.
LEAST_RATIO = 0.9
FAULTS = ["shortest-only", "at-most", "start-unmarked", "swapped-sides", "reversed-distance", "count-off-by-one"]
FAULTS += ["interval", "stale-flag", "stale-rows"]
FAULT_SEEDS = range(1, 6)


def released_source() -> Path:
    if not RELEASED.exists():
        run("git", "-C", ROOT, "archive", f"--prefix={RELEASE}/", "--output", Path("released.tar").resolve(), RELEASE)
        run("tar", "-xf", "released.tar", "-C", RELEASED.parent)
    return RELEASED


def released_and_new() -> list[Path]:
    run("cargo", "build", "--release", "--locked", "--manifest-path", released_source() / "Cargo.toml")
    return [RELEASED / "target/release/tempter", TEMPTER]


def speed() -> Rows:
    both = released_and_new()

    quick = ROOT / "benches/strong.c"
    rounds = [[diff_rate(tempter, quick) for tempter in both] for _ in range(ROUNDS)]
    (old, old_share), (new, new_share) = map(max, zip(*rounds, strict=True))
    yield Row("diff on a quick right program", f"{new / old:.2f}x ({new:,.0f} cases/s)", "0.9x", new >= LEAST_RATIO * old)
    yield Row("tempter's own share of that CPU time", f"{new_share:.0%}, from {old_share:.0%}")

    for work, line in [
        ("census of fast, 4x4", "census --rows 4 --cols 4 --solver fast"),
        ("diff on the built-in solvers", "diff --seed 1 --count 10000"),
        ("default pack", "pack data.zip --seed 1 --force"),
    ]:
        times = [[run(tempter, *line.split())[0] for tempter in both] for _ in range(ROUNDS)]
        # The machine's speed drifts, so each run is compared with the one just before it.
        ratio, seconds = statistics.median(old / new for old, new in times), statistics.median(new for _, new in times)
        yield Row(work, f"{ratio:.2f}x ({seconds:.1f} s)", "0.9x", ratio >= LEAST_RATIO)


def grading() -> Rows:
    """Plain `grade` of the default `pack`, on programs that its speed was not tuned on."""
    both = released_and_new()
    run(TEMPTER, "pack", "data.zip", "--seed", 1)
    drafts = [path for path in (PROGRAMS / "drafts/class").iterdir() if path.suffix != ".txt"]
    in_cpp = [path for path in drafts if path.suffix == ".cpp"]
    for number, (work, programs, start) in enumerate([
        ("in four languages", [*drafts, THREE_RULES, SWEEP], b""),
        ("in C++, each starting with bits/stdc++.h", [*in_cpp, THREE_RULES], b"#include <bits/stdc++.h>\n"),
    ]):
        folder = Path(f"class-{number}")
        folder.mkdir()
        for path in programs:
            (folder / path.name).write_bytes(start + path.read_bytes())
        (old, before), (new, after) = (graded(tempter, folder) for tempter in both)
        yield Row(f"grade {len(programs)} programs {work}", f"{old / new:.2f}x ({new:.0f} s)", "0.9x", old >= LEAST_RATIO * new)
        same = sum(before[name] == after[name] for name in before)
        yield Row("with the same verdict and first mistake", share(same, len(before)))
        print({name: (before[name], after[name]) for name in before if before[name] != after[name]}, file=sys.stderr)


def graded(tempter: Path, folder: Path) -> tuple[float, dict[str, list[str]]]:
    seconds, printed = run(tempter, "grade", "data.zip", folder, "--json")
    programs = json.loads(printed)["programs"]
    return seconds, {one["program"]: [one["verdict"], *(first["kind"] for first in one["diagnoses"][:1])] for one in programs}


def diff_rate(tempter: Path, program: Path) -> tuple[float, float]:
    """Cases a second, and the share of the CPU time that was not spent in the program."""
    seconds = 4
    command: list[str | Path] = [tempter, "diff", program, "--seed", "1", "--time", str(seconds), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        cases = json.load(process.stdout)["cases"]
        # Until it is reaped, /proc keeps its own time apart from its children's.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        user, system, child_user, child_system = map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:17])
    if process.returncode != 0:
        raise RuntimeError(f"{command} exited with {process.returncode}")
    return cases / seconds, (user + system) / (user + system + child_user + child_system)


def fuzzing() -> Rows:
    """Each commit's `differential`, built as its scripts/fuzz builds it. An input is up to two mazes in both."""
    both = [fuzz_target(released_source()), fuzz_target(ROOT)]
    rounds = [[inputs_in_five_seconds(target) for target in both] for _ in range(ROUNDS)]
    old, new = map(statistics.median, zip(*rounds, strict=True))
    yield Row("mazes a second in differential", f"{new / old:.2f}x ({new / 5:,.0f} inputs/s)", "0.9x", new >= LEAST_RATIO * old)
    for fault in FAULTS:
        old, new = (statistics.median(seconds_to_catch(target, fault, seed) for seed in FAULT_SEEDS) for target in both)
        yield Row(f"differential catches {fault}", f"{new:.2f} s, from {old:.2f} s")


def fuzz_target(project: Path) -> Path:
    command = ["cargo", "fuzz", "build", "--sanitizer", "none", "--no-trace-compares", "differential"]
    subprocess.run(command, cwd=project, capture_output=True, check=True)
    return next(project.glob("target/*/release/differential"))


def run_fuzzer(target: Path, *arguments: object, solver: str = "") -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as corpus:
        command = [str(word) for word in [target, corpus, "-max_len=256", *arguments]]
        environment = os.environ | {"TEMPTER_SOLVER": solver}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def inputs_in_five_seconds(target: Path) -> int:
    log = run_fuzzer(target, ROOT / "corpus", "-max_total_time=5").stderr
    return int(re.findall(r"^Done (\d+) runs", log, re.MULTILINE)[0])


def seconds_to_catch(target: Path, fault: str, seed: int) -> float:
    """From an empty corpus to the exit, with shrinking."""
    started = time.perf_counter()
    if "findings/wa-" not in run_fuzzer(target, f"-seed={seed}", "-max_total_time=120", solver=f"fault:{fault}").stderr:
        raise RuntimeError(f"{target} did not catch {fault} with seed {seed}")
    return time.perf_counter() - started
