"""This commit against the first release, which is built from the git history."""

import json
import os
import subprocess
from pathlib import Path

from common import ROOT, TEMPTER, Row, Rows, build, run

RELEASE = "07b01df"
RELEASED = ROOT / "target" / RELEASE
ROUNDS = 3


def released_source() -> Path:
    if not RELEASED.exists():
        run("git", "-C", ROOT, "archive", f"--prefix={RELEASE}/", "--output", Path("released.tar").resolve(), RELEASE)
        run("tar", "-xf", "released.tar", "-C", RELEASED.parent)
    return RELEASED


def speed() -> Rows:
    run("cargo", "build", "--release", "--locked", "--manifest-path", released_source() / "Cargo.toml")
    both = [RELEASED / "target/release/tempter", TEMPTER]

    quick = build(ROOT / "benches/strong.c")
    rounds = [[diff_rate(tempter, quick) for tempter in both] for _ in range(ROUNDS)]
    (old, old_share), (new, new_share) = map(max, zip(*rounds, strict=True))
    yield Row("diff on a quick right program", f"{new / old:.2f}x ({new:,.0f} cases/s)", "1.7x", new >= 1.7 * old)
    yield Row("tempter's own share of that CPU time", f"{new_share:.0%}, from {old_share:.0%}", "25%", new_share <= 0.25)

    for work, line in [
        ("census of fast, 4x4", "census --rows 4 --cols 4 --solver fast"),
        ("default pack", "pack data.zip --seed 1 --force"),
    ]:
        times = [[run(tempter, *line.split())[0] for tempter in both] for _ in range(ROUNDS)]
        old, new = map(min, zip(*times, strict=True))
        yield Row(work, f"{old / new:.2f}x ({new:.1f} s)", "1.5x", old >= 1.5 * new)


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
