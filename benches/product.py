"""tempter's own promises of time, memory and fairness."""

import os
import subprocess
import sys
from pathlib import Path

from common import PROGRAMS, ROOT, SWEEP, TEMPTER, THREE_RULES, Row, Rows, build, report, run


def cores() -> Rows:
    for name, work in [("diff", "diff --seed 1 --count 30000"), ("census", "census --rows 4 --cols 4 --solver fast")]:
        rounds = [[run(TEMPTER, *work.split(), "-j", jobs)[0] for jobs in (1, 2)] for _ in range(5)]
        one, two = map(min, zip(*rounds, strict=True))
        yield Row(f"two cores against one, {name}", f"{one / two:.2f}x", "1.8x", one / two >= 1.8)


def catching() -> Rows:
    """The time to compile is that of replaying one tiny case."""
    Path("tiny.in").write_text("2 2 1 SD .. 0 0 0")
    times: dict[str, float] = {}
    for source in sorted((PROGRAMS / "wrong").iterdir()):
        timed = ["sh", "-c", '"$@" >/dev/null; test $? -le 1', "replay", TEMPTER, "replay", "tiny.in", "--program", source]
        times[source.name] = report("diff", source, "--seed", 1, "--no-fix", status=1)[0] - run(*timed)[0]
    for name in ("answer-array.cpp", "intermittent.cpp"):
        yield Row(f"catching {name}", f"{times.pop(name):.2f} s")
    for suffix in (".cpp", ".java", ".py"):
        slowest = max(seconds for name, seconds in times.items() if name.endswith(suffix))
        yield Row(f"catching a wrong {suffix} program, at worst", f"{slowest:.2f} s", "6 s", slowest < 6)


def packing() -> Rows:
    for level, limit in [("fair", 10), ("hard", 60)]:
        seconds = run(TEMPTER, "pack", f"{level}.zip", "--seed", 1, "--level", level)[0]
        yield Row(f"pack --level {level}", f"{seconds:.1f} s", f"{limit} s", seconds < limit)
    rules, sweep = longest_times("hard.zip", THREE_RULES, SWEEP)
    yield Row("the three rules on hard data", f"{rules:.1f} s", "over 5 s", rules > 5)
    yield Row("the accepted solution on hard data", f"{sweep:.2f} s", "0.2 s", sweep < 0.2)


def longest_times(data: str, *programs: Path) -> list[float]:
    graded = report("grade", data, *programs, "--time-limit", 60)[1]["programs"]
    if any(program["verdict"] != "AC" for program in graded):
        raise RuntimeError(f"a right program fails on {data}: {graded}")
    return [max(one["seconds"] for one in program["runs"]) for program in graded]


def memory() -> Rows:
    def peak(*arguments: object) -> int:
        # GNU time, because a child's peak would otherwise include this process's memory.
        run("sh", "-c", 'env time -f %M -o peak "$@" >/dev/null', "time", TEMPTER, *arguments)
        return int(Path("peak").read_text())

    def peaks(count: int) -> list[int]:
        return [peak("gen", "--seed", 1, "--count", count, "-o", "a.in"), peak("solve", "a.in"), peak("validate", "a.in")]

    for name, small, large in zip(["gen", "solve", "validate"], peaks(10**6), peaks(10**7), strict=True):
        measured = f"{large / small:.2f}x ({large / 1024:.1f} MiB)"
        yield Row(f"peak memory of {name}, 10 million cases against 1", measured, "the same", large < 1.2 * small)


def accusations() -> Rows:
    """Right programs, twenty runs each, with every core kept busy."""
    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(os.cpu_count() or 2)]
    try:
        for source in [THREE_RULES, *sorted((PROGRAMS / "right").iterdir())]:
            runs = (subprocess.run([TEMPTER, "diff", source], capture_output=True, check=False) for _ in range(20))
            accused = sum(done.returncode != 0 for done in runs)
            yield Row(f"false accusations of {source.name}", f"{accused} of 20", "0", accused == 0)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()


def seeds() -> Rows:
    """The default data of ten seeds against every fixture."""
    no_parity = Path("no_parity.cpp")
    no_parity.write_text("".join(line for line in THREE_RULES.open() if "// parity" not in line))
    right = [THREE_RULES, SWEEP, *(PROGRAMS / "right").iterdir()]
    wrong = [ROOT / "assets/submissions/shortest_only.cpp", PROGRAMS / "gives-up.cpp", *(PROGRAMS / "wrong").iterdir()]
    allowed = [["AC"]] * len(right) + [["WA", "RE"]] * len(wrong) + [["TLE"]]
    programs = [build(source) if source.suffix == ".cpp" else source for source in [*right, *wrong, no_parity]]
    orders = [Path(f"order{order}") for order in range(24)]
    for order, script in enumerate(orders):
        script.write_text(f'#!/bin/sh\nexec "{Path("parity-only").resolve()}" {order}\n')
        script.chmod(0o755)

    misjudged, slowest = 0, 0.0
    for seed in range(10):
        run(TEMPTER, "pack", "data.zip", "--seed", seed, "--force")
        graded = report("grade", "data.zip", *programs)[1]["programs"]
        misjudged += sum(program["verdict"] not in verdicts for program, verdicts in zip(graded, allowed, strict=True))
        slowest = max(slowest, *longest_times("data.zip", *orders))
    yield Row(f"{len(programs)} programs on the data of 10 seeds", f"{misjudged} misjudged", "0", misjudged == 0)
    yield Row("parity check alone, worst of 24 orders and 10 seeds", f"{slowest:.2f} s", "0.5 s", slowest < 0.5)
