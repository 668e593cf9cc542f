"""Checks that a signal leaves nothing of `hitlab test` or `hitlab class` behind.

The argument is hitlab's path."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

HITLAB = sys.argv.pop(1)
ENDLESS = """import os, threading, turtle
open(os.path.join({notes!r}, str(os.getpid())), "w").close()
lock = threading.Lock()
lock.acquire()
lock.acquire()
"""


class Interrupted(unittest.TestCase):
    def interrupt(self, command: list[str], ending: signal.Signals, folder: Path) -> None:
        programs, notes, temporary = (folder / name for name in ("class", "notes", "temporary"))
        for each in (programs, notes, temporary):
            each.mkdir()
        for name in ("a.py", "b.py", "c.py"):
            (programs / name).write_text(ENDLESS.format(notes=str(notes)))

        with subprocess.Popen(
            [HITLAB, *command, str(programs)],
            cwd=folder,
            env={**os.environ, "TMPDIR": str(temporary)},
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),  # ctest may ignore it
        ) as hitlab:
            while len(os.listdir(notes)) < 2 and hitlab.poll() is None:
                time.sleep(0.01)
            self.assertTrue(os.listdir(temporary))
            hitlab.send_signal(ending)
            self.assertEqual(hitlab.communicate()[0], b"")  # and so no student is accused

        self.assertEqual(hitlab.returncode, -ending)
        self.assertEqual(os.listdir(temporary), [])
        self.assertEqual(sorted(os.listdir(folder)), ["class", "notes", "temporary"])
        for process in os.listdir(notes):
            state = Path("/proc", process, "cwd")  # gone as soon as the process has ended
            self.assertRaises(OSError, os.readlink, state)

    def test_nothing_is_left(self) -> None:
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(ending), tempfile.TemporaryDirectory() as folder:
                self.interrupt(["test"], ending, Path(folder))

    def test_a_compile_leaves_nothing(self) -> None:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as temporary:
            pipe = Path(folder, "pipe")  # the compiler waits until it is written to
            os.mkfifo(pipe)
            Path(folder, "a.cpp").write_text(f'#define PIPE "{pipe}"\n#include PIPE\n')
            with subprocess.Popen(
                [HITLAB, "run", "a.cpp"],
                cwd=folder,
                env={**os.environ, "TMPDIR": temporary},
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as hitlab:
                writer = None
                while writer is None and hitlab.poll() is None:
                    with contextlib.suppress(OSError):  # until the compiler has opened it
                        writer = os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
                    time.sleep(0.01)
                hitlab.send_signal(signal.SIGINT)
            self.assertEqual(hitlab.returncode, -signal.SIGINT)
            os.close(writer)
            self.assertEqual(os.listdir(temporary), [])

    def test_no_report_is_begun(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.interrupt(["class", "-o", "report"], signal.SIGINT, Path(folder))


if __name__ == "__main__":
    unittest.main()
