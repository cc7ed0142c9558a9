"""Runs tempter.exe under Wine in a terminal, which Wine shows it as a console. Usage: console.py EXE"""

import os
import pty
import select
import sys
import time
from pathlib import Path

EXE = sys.argv[1]


class Console:
    def __init__(self, *command):
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            os.execvp("wine", ["wine", *command])
        self.shown = b""

    def wait_for(self, text):
        deadline = time.monotonic() + 120
        while text.encode() not in self.shown:
            assert time.monotonic() < deadline, f"no {text!r} in {self.shown.decode(errors='replace')}"
            if select.select([self.terminal], [], [], 1)[0]:
                self.shown += os.read(self.terminal, 4096)

    def type(self, keys):
        os.write(self.terminal, keys)

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


# With no shell behind it, it is as if the file had been dropped on the program.
Path("作业").mkdir()
Path("作业/my.cpp").write_text(Path("my.cpp").read_text())
dropped = Console(EXE, "作业\\my.cpp", "--lang", "zh")
dropped.wait_for("答案错误")
dropped.wait_for("按回车键关闭窗口")
assert os.waitpid(dropped.pid, os.WNOHANG) == (0, 0) and list(Path("作业/findings").glob("*.in"))
dropped.type(b"\r")
assert dropped.status() == 1

# From a shell it does not wait.
typed = Console("cmd", "/c", "Z:" + EXE.replace("/", "\\"), "gen", "--count", "1", "--seed", "1")
assert typed.status() == 0

started = Path("started").resolve()
Path("sleeps.py").write_text(f"import time\nopen(r'Z:{started}', 'w').close()\ntime.sleep(1000)\n")
stopped = Console(EXE, "diff", "sleeps.py", "--time-limit", "1000")
stopped.wait_for("seed")
while not started.exists():
    assert os.waitpid(stopped.pid, os.WNOHANG) == (0, 0)
    if select.select([stopped.terminal], [], [], 0.1)[0]:
        os.read(stopped.terminal, 4096)
stopped.type(b"\x03")
stopped.wait_for("Interrupted")
stopped.wait_for("window")
stopped.type(b"\r")
assert stopped.status() == 130
commands = [path.read_bytes() for path in Path("/proc").glob("[0-9]*/cmdline") if path.exists()]
assert not [command for command in commands if b"python.exe" in command and b"sleeps.py" in command]
