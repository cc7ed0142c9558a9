"""Holds the points of each DMOJ config in points.yml to the real judge. Run it in an empty folder."""

import shutil
import sys
import zipfile
from pathlib import Path

import yaml
from dmoj import cli

rows = yaml.safe_load(Path(__file__).with_name("points.yml").read_text())
rows = [row for row in rows if row["name"] == "init.yml" and "points" in row]
assert rows

for number, row in enumerate(rows):
    folder = Path(f"problems/p{number}")
    folder.mkdir(parents=True)
    (folder / "init.yml").write_text(row["config"])
    with zipfile.ZipFile(folder / "data.zip", "w") as archive:
        for place, test in enumerate(row["tests"], 1):
            for name, text in [(f"{test}.in", f"{place}\n"), (f"{test}.out", "YES\n")]:
                (folder / name).write_text(text)
                archive.writestr(name, text)
for failing in range(5):
    Path(f"{failing}.c").write_text(
        f'#include <stdio.h>\nint main() {{ int n; scanf("%d", &n); puts(n == {failing} ? "NO" : "YES"); }}'
    )
Path("judge.yml").write_text(
    yaml.safe_dump({"problem_storage_globs": [f"{Path.cwd()}/problems/*"], "runtime": {"gcc": shutil.which("gcc")}})
)


class Site(cli.LocalPacketManager):
    """Adds up what the judge reports, as its site does: a batch earns the least of its tests."""

    def begin_grading_packet(self, _is_pretested):
        self.earned, self.batch = 0, None

    def batch_begin_packet(self):
        self.batch = []

    def test_case_status_packet(self, _position, result):
        if self.batch is None:
            self.earned += result.points
        else:
            self.batch.append(result.points)

    def batch_end_packet(self):
        self.earned += min(self.batch, default=0)
        self.batch = None

    def grading_end_packet(self):
        points.append(self.earned)


points = []
submissions = [f"submit p{number} C {failing}.c" for number in range(len(rows)) for failing in range(5)]
Path("commands").write_text("\n".join(submissions) + "\n")
cli.LocalPacketManager = Site
sys.argv = ["dmoj-cli", "-c", "judge.yml", "--no-ansi", "-e", "C", "--skip-self-test"]
with open("commands") as sys.stdin:
    cli.cli_main()
for number, row in enumerate(rows):
    assert points[5 * number : 5 * number + 5] == row["points"], (row, points)
print(f"the judge agrees on {len(rows)} configs", file=sys.stderr)
