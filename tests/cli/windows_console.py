"""Checks the real executable as cmd and PowerShell start it. The argument is hitlab's path."""

import ctypes
import msvcrt
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HITLAB = os.path.abspath(sys.argv.pop(1))
GREETING = "Привет, мир"
KERNEL = ctypes.windll.kernel32


class KeyPress(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_uint),
        ("is_down", ctypes.c_int),
        ("times_key_and_scan_code", ctypes.c_ushort * 3),
        ("letter", ctypes.c_wchar),
        ("modifiers", ctypes.c_uint),
    )


def screen_after(command, typed):
    """What a console that starts on code page 437 shows, and the page that it is left on."""
    KERNEL.SetConsoleOutputCP(437)
    keys, console = (os.open(name, os.O_RDWR) for name in ("CONIN$", "CONOUT$"))
    count = ctypes.byref(ctypes.c_ulong())
    for letter in typed:
        press = KeyPress(1, True, (1, 13 if letter == "\r" else 0, 0), letter, 0)
        KERNEL.WriteConsoleInputW(msvcrt.get_osfhandle(keys), ctypes.byref(press), 1, count)
    subprocess.run(command, stdin=keys, stdout=console, check=True)
    screen = ctypes.create_unicode_buffer(801)
    KERNEL.ReadConsoleOutputCharacterW(msvcrt.get_osfhandle(console), screen, 800, 0, count)
    return f"{screen.value} {KERNEL.GetConsoleOutputCP()}"


class WindowsConsole(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name, "Мои программы")
        self.folder.mkdir()
        for name in ("один.py", "два.py"):
            (self.folder / name).write_text(f"import turtle\nprint('{GREETING}')", "utf-8")

    def output_of(self, *arguments, **options):
        done = subprocess.run([HITLAB, *arguments], cwd=self.folder, capture_output=True, **options)
        return (done.stdout + done.stderr).decode()

    def test_a_cyrillic_argument(self):
        self.assertIn(GREETING, self.output_of("run", "один.py"))

    def test_a_cyrillic_temporary_folder(self):
        (self.folder / "три.cpp").write_text('#include <cstdio>\nint main() { puts("three"); }')
        own = {**os.environ, "TMP": str(self.folder), "TEMP": str(self.folder)}
        self.assertIn(GREETING, self.output_of("run", "один.py", env=own))
        self.assertIn("three", self.output_of("run", "три.cpp", env=own))
        self.assertEqual(len(os.listdir(self.folder)), 3)

    def test_a_star_gives_the_files(self):
        rows = self.output_of("test", "--csv", "--game=target", "*.py")
        self.assertIn("один.py,", rows)
        self.assertIn("два.py,", rows)

    def test_lines_end_once(self):
        self.assertNotIn("\r\r", self.output_of("test", "--csv", "target"))

    def test_russian_is_read_and_shown_as_written(self):
        (self.folder / "один.py").write_text("print('Привет,', input().lower())", "utf-8")
        inside = [sys.executable, "-Xutf8", __file__, HITLAB, "--screen", self.folder / "один.py"]
        shown = subprocess.check_output(
            inside, creationflags=subprocess.CREATE_NO_WINDOW, stdin=subprocess.DEVNULL
        ).decode()
        self.assertIn(GREETING, shown)
        self.assertEqual(shown.split()[-1], "437")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--screen"]:
        print(screen_after([HITLAB, "run", sys.argv[2]], "МИР\r"))
    else:
        unittest.main()
