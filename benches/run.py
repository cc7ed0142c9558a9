"""Runs sections of the benchmark and prints one Markdown table. Start it with scripts/bench."""

import contextlib
import sys
import tempfile

import maintainers
import mutants
import patches
import peers
import product
import shrinkers
import slowest
import speed

USUAL = [peers.stress, peers.solvers, shrinkers.shrinking, product.cores, product.catching, product.packing]
USUAL += [maintainers.functions]
SLOW = [maintainers.needles, mutants.mutants, mutants.strength, mutants.mutation, speed.speed, speed.fuzzing, speed.grading]
SLOW += [patches.patches, patches.waiting, patches.mutant_lines, slowest.climbing, slowest.fast]
SLOW += [product.memory, product.accusations, product.seeds]


def main(names: list[str]) -> None:
    sections = {section.__name__: section for section in USUAL + SLOW}
    if not set(names) <= sections.keys():
        sys.exit(f"usage: scripts/bench [SECTION...], from: {' '.join(sections)}")
    print("| Work | Measured | Target | Met |\n| --- | --- | --- | --- |")
    for section in [sections[name] for name in names] or USUAL:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            for row in section():
                met = {None: "", True: "yes", False: "**no**"}[row.is_met]
                print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
