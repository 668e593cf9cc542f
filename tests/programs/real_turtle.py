"""Compares `hitlab run -o` with real turtle in a Tk window, under Xvfb. The argument is hitlab."""

import os
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HITLAB = sys.argv.pop(1)
ROOT = Path(__file__).parents[2]
DRAWINGS = sorted((ROOT / "tests/fixtures/programs/turtle").glob("*.py"))
SKIPPED = 77  # tests/CMakeLists.txt tells CTest
WIDTH, HEIGHT = 500, 400
BORDER = 16  # Tk draws a frame there
NEAR = 2  # pixels: Tk rounds each point, and we smooth each edge
ALIKE = 48  # of 255

# Prints where the middle of the turtle's world is on the screen, since Tk puts it a few pixels off
# the window's. Then it keeps the window open until it is told.
SHOW = """
import runpy, sys, tkinter, turtle
turtle.delay(0)
runpy.run_path(sys.argv[1])
canvas = turtle.getcanvas()._canvas
tkinter.PhotoImage(file=sys.argv[2]).write(sys.argv[3], format="ppm")
canvas.update()
canvas.winfo_pointerxy()  # waits for the server
left, top, right, bottom = map(float, canvas["scrollregion"].split())
print(round(canvas.winfo_rootx() - canvas.canvasx(0) + (left + right) / 2),
      round(canvas.winfo_rooty() - canvas.canvasy(0) + (top + bottom) / 2), flush=True)
sys.stdin.read()
"""
COLOURS = """
import sys, tkinter
root = tkinter.Tk()
for name in sys.argv[1:]:
    print("".join(f"{part >> 8:02x}" for part in root.winfo_rgb(name)))
"""


def apart(one, other):
    return max(abs(a - b) for a, b in zip(one, other))


def round_about(picture, x, y, reach):
    return {
        pixel
        for row in picture[y - reach : y + reach + 1]
        for pixel in row[x - reach : x + reach + 1]
    }


def differences(real, ours):
    """The places where one picture has ink or a colour that the other has nowhere near."""
    paper = real[BORDER][BORDER]
    found = []
    for y in range(BORDER, HEIGHT - BORDER):
        for x in range(BORDER, WIDTH - BORDER):
            colour = real[y][x]
            if apart(colour, ours[y][x]) <= ALIKE:
                continue
            is_flat = len(round_about(real, x, y, NEAR)) == 1
            # Smoothing spreads a thin line over two pixels, each about half way to its colour.
            allowed = max(ALIKE, 0.65 * apart(colour, paper))
            nearest = min(apart(colour, each) for each in round_about(ours, x, y, NEAR))
            if is_flat or (colour != paper and nearest > allowed):
                found.append((x, y))
    return found


class RealTurtle(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        command = shlex.split(
            "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24 -fbdir"
        )
        server = subprocess.Popen(
            [*command, folder.name], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.on_the_display = {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip()}

    def screen_round(self, middle_x, middle_y):
        dump = (self.folder / "Xvfb_screen0").read_bytes()  # in the format of xwd
        header = struct.unpack(">25I", dump[:100])
        start, row_bytes = header[0] + 12 * header[19], header[12]
        start += (middle_y - HEIGHT // 2) * row_bytes + 4 * (middle_x - WIDTH // 2)
        rows = (dump[start + y * row_bytes :][: 4 * WIDTH] for y in range(HEIGHT))
        return [list(zip(row[2::4], row[1::4], row[::4])) for row in rows]

    def pictures(self, for_turtle, for_hitlab):
        png, ppm = self.folder / "ours.png", self.folder / "ours.ppm"
        subprocess.run([HITLAB, "run", for_hitlab, "-o", png], check=True, input=b"")
        with subprocess.Popen(
            [sys.executable, "-c", SHOW, for_turtle, png, ppm],
            env=self.on_the_display,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as turtle:
            real = self.screen_round(*map(int, turtle.stdout.readline().split()))
        data = ppm.read_bytes()
        self.assertEqual(data.split()[1:3], [b"500", b"400"])
        pixels = list(zip(*[iter(data[-3 * WIDTH * HEIGHT :])] * 3))
        return real, [pixels[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]

    def test_each_drawing_looks_the_same(self):
        self.assertEqual(len(DRAWINGS), 6)
        for drawing in DRAWINGS:
            with self.subTest(drawing.name):
                self.assertEqual(differences(*self.pictures(drawing, drawing)), [])

    def test_a_small_change_would_be_noticed(self):
        widths = next(each for each in DRAWINGS if each.stem == "widths")
        for old, new in [("11, 24", "11, 32"), ('"black"', '"white"'), ('"blue"', '"red"')]:
            changed = self.folder / "changed.py"
            changed.write_text(widths.read_text().replace(old, new))
            with self.subTest(new):
                self.assertGreater(len(differences(*self.pictures(widths, changed))), 50)

    def test_each_name_has_the_colour_that_tk_gives_it(self):
        words = (ROOT / "app/libraries/python_host/tk_colours.txt").read_text().split()
        ours = dict(zip(words[::2], words[1::2]))
        ours = {name: value for name, value in ours.items() if not name.startswith("system")}
        command = [sys.executable, "-c", COLOURS, *ours]  # those of Windows are left out
        real = subprocess.check_output(command, env=self.on_the_display, text=True).split()
        self.assertEqual(ours, dict(zip(ours, real)))


if __name__ == "__main__":
    has_tk = subprocess.run([sys.executable, "-c", "import tkinter"]).returncode == 0
    if "CI" not in os.environ and not (has_tk and shutil.which("Xvfb")):
        sys.exit(SKIPPED)
    unittest.main()
