"""Runs tempter.exe under Wine in a terminal, which Wine shows it as a console. Usage: console.py EXE"""

import contextlib
import os
import pty
import select
import subprocess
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

    def wait_until(self, has_happened, keys=b""):
        """The keys are typed again and again, as Wine loses those that come before it is ready."""
        deadline = time.monotonic() + 60
        while not has_happened():
            assert time.monotonic() < deadline, self.shown.decode(errors="replace")
            # The terminal fails once the program has gone.
            with contextlib.suppress(OSError):
                if select.select([self.terminal], [], [], 0.5)[0]:
                    self.shown += os.read(self.terminal, 4096)
                else:
                    os.write(self.terminal, keys)

    def wait_for(self, text):
        self.wait_until(lambda: text.encode() in self.shown)

    def has_ended(self):
        return os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None

    def status_after(self, keys):
        self.wait_until(self.has_ended, keys)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


# With no shell behind it, it is as if the file had been dropped on the program.
Path("作业").mkdir()
Path("作业/my.cpp").write_text(Path("my.cpp").read_text())
dropped = Console(EXE, "作业\\my.cpp", "--lang", "zh")
dropped.wait_for("答案错误")
dropped.wait_for("按回车键关闭窗口")
assert not dropped.has_ended() and list(Path("作业/findings").glob("*.in"))
assert dropped.status_after(b"\r") == 1

# From a shell it does not wait.
typed = Console("cmd", "/c", "Z:" + EXE.replace("/", "\\"), "gen", "--count", "1", "--seed", "1")
assert typed.status_after(b"") == 0

started = Path("started").resolve()
Path("sleeps.py").write_text(f"import time\nopen(r'Z:{started}', 'w').close()\ntime.sleep(1000)\n")
stopped = Console(EXE, "diff", "sleeps.py", "--time-limit", "1000")
stopped.wait_until(started.exists)
os.write(stopped.terminal, b"\x03")
stopped.wait_for("Interrupted")
assert stopped.status_after(b"\r") == 130
assert subprocess.run(["pgrep", "--full", "python.exe.*sleeps.py"], check=False).returncode == 1
