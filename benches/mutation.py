"""One-token changes to a right solution."""

import re
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

STRONG = Path(__file__).resolve().with_name("strong.c")

TOKEN = re.compile(r"/\*.*?\*/|\w+(?:\[slot\]\.\w+ == \w+)?|<<|>>|[<>=!&|+]=|&&|\|\||\+\+|\S", re.DOTALL)
SWAPS = {
    "<": ["<="],
    "<=": ["<"],
    ">": [">="],
    ">=": [">"],
    "==": ["!=", ">=", "<="],
    "!=": ["==", "<"],
    "+": ["-"],
    "-": ["+"],
    "&&": ["||"],
    "||": ["&&"],
    "&": ["|"],
    "|": ["&", "^"],
    "|=": ["="],
    "<<": [">>"],
    ">>": ["<<"],
    "~": [""],
    "!": [""],
    "cell": ["door"],
}


def replacements(token: str) -> list[str]:
    if token.isdigit():
        number = int(token)
        # A large number is a cap, and a cap that is too low is the likely slip.
        lower = [number // 2, number * 2 // 5, number // 3, number // 4] if number > 20 else []
        return [str(other) for other in [number + 1, number - 1, *lower] if other >= 0]
    if token.startswith("memo[slot]."):
        # The key lacks this field.
        return ["1"]
    return SWAPS.get(token, [])


def sources(solution: Path) -> Iterator[tuple[str, str]]:
    """Each mutant's name, which is its line and its number there, and its source."""
    text = solution.read_text()
    start, end = text.index("/* MUTATE FROM"), text.index("/* MUTATE TO")
    made: dict[int, int] = {}
    for token in TOKEN.finditer(text, start, end):
        line = text.count("\n", 0, token.start()) + 1
        for replacement in replacements(token.group()):
            made[line] = made.get(line, 0) + 1
            yield f"line{line}-{made[line]}", text[: token.start()] + replacement + text[token.end() :]


def build_all(folder: Path, solution: Path = STRONG) -> list[Path]:
    """The mutants that compile, as executables."""

    def build(mutant: tuple[str, str]) -> Path | None:
        source = folder / f"{mutant[0]}.c"
        source.write_text(mutant[1])
        executable = source.with_suffix("")
        done = subprocess.run(["cc", "-O2", "-w", source, "-o", executable], capture_output=True, check=False)
        return executable if done.returncode == 0 else None

    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor() as pool:
        return [path for path in pool.map(build, sources(solution)) if path]
