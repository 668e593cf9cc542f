"""Draws one picture with the turtle in many ways, which must all pass against its model. With one
stroke missing, added or moved, it must fail."""

import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from programs import arguments, troubles_in

INKS = {"black": "#000000", "red": "#ff0000", "blue": "#0000ff", "purple": "#800080"}
BACKGROUNDS = ["white", "light yellow"]
WAYS = ["reversed", "split", "reordered", "overdrawn", "hidden ink", "by heading", "by hex"]
WAYS += ["360 lines", "backdrop", "new turtles", "rubbed out"]
FAULTS = ["missing", "added", "moved"]


class Stroke(NamedTuple):
    start: tuple
    end: tuple
    colour: str
    width: int


class Picture(NamedTuple):
    background: str
    corners: list  # of a filled triangle, which lies under the strokes
    radius: int  # of a circle
    strokes: list


def any_place(chance):
    return chance.randint(-220, 220), chance.randint(-220, 220)


def any_stroke(chance):
    start, end = any_place(chance), any_place(chance)
    if math.dist(start, end) < 80:
        return any_stroke(chance)
    return Stroke(start, end, chance.choice(list(INKS)), chance.choice([1, 1, 2, 3, 6]))


def any_picture(chance):
    corners = [(x + chance.randint(-30, 30), y) for x, y in [(-150, -100), (150, -90), (0, 160)]]
    strokes = [any_stroke(chance) for _ in range(chance.randint(3, 9))]
    return Picture(chance.choice(BACKGROUNDS), corners, chance.randint(15, 170), strokes)


def with_a_fault(picture, fault, chance):
    strokes = list(picture.strokes)
    stroke = strokes.pop(chance.randrange(len(strokes)))
    if fault == "added":
        strokes += [stroke, any_stroke(chance)]
    elif fault == "moved":  # sideways, by twice what is allowed or more
        (x1, y1), (x2, y2) = stroke.start, stroke.end
        share = chance.uniform(3, 8) / math.dist(stroke.start, stroke.end)
        dx, dy = (y1 - y2) * share, (x2 - x1) * share
        strokes.append(stroke._replace(start=(x1 + dx, y1 + dy), end=(x2 + dx, y2 + dy)))
    return picture._replace(strokes=strokes)


def split(stroke, chance):
    share = chance.uniform(0.2, 0.8)
    middle = tuple(a + share * (b - a) for a, b in zip(stroke.start, stroke.end))
    return [stroke._replace(end=middle), stroke._replace(start=middle)]


def jump(place):
    return ["t.penup()", f"t.goto{place}", "t.pendown()"]


def stroke_lines(stroke, ways):
    lines = ["t = turtle.Turtle()"] if "new turtles" in ways else []
    colour = INKS.get(stroke.colour, stroke.colour) if "by hex" in ways else stroke.colour
    lines += [f"t.pen(pencolor={colour!r}, pensize={stroke.width})", *jump(stroke.start)]
    if "by heading" in ways:
        return [*lines, f"t.seth(t.towards{stroke.end})", f"t.forward(t.distance{stroke.end})"]
    return [*lines, f"t.goto{stroke.end}"]


def filled(corners, colour):
    lines = ["t.penup()", f"t.goto{corners[-1]}", f"t.fillcolor({colour!r})", "t.begin_fill()"]
    return [*lines, *(f"t.goto{corner}" for corner in corners), "t.end_fill()"]


def what_lies_under(picture, ways, chance):
    lines = [f"turtle.bgcolor({picture.background!r})"]
    if "backdrop" in ways:
        lines = filled([(-400, -400), (400, -400), (400, 400), (-400, 400)], picture.background)
    if "rubbed out" in ways:
        stroke = any_stroke(chance)
        rubber = stroke._replace(colour=picture.background, width=stroke.width + 2)
        lines += stroke_lines(stroke, []) + stroke_lines(rubber, [])
    if "hidden ink" in ways:
        lines += stroke_lines(Stroke((-20, 0), (20, 30), "red", 4), [])
    first, second, third = picture.corners[:: -1 if "reversed" in ways else 1]
    if "split" in ways:
        middle = tuple((a + b) / 2 for a, b in zip(first, second))
        return [
            *lines,
            *filled([first, middle, third], "gold"),
            *filled([middle, second, third], "gold"),
        ]
    return lines + filled([first, second, third], "gold")


def circle_lines(radius, ways):
    turn = -1 if "reversed" in ways else 1
    lines = ["t.pen(pencolor='green', pensize=1)", *jump((0, -radius * turn)), "t.seth(0)"]
    if "360 lines" in ways:
        step = 2 * math.pi * radius / 360
        return [*lines, f"for _ in range(360): t.forward({step}); t.left({turn})"]
    return (
        lines + [f"t.circle({radius * turn}, 180)"] * 2
        if "split" in ways
        else [*lines, f"t.circle({radius * turn})"]
    )


def source_of(picture, ways, chance):
    strokes = list(picture.strokes)
    if "split" in ways:
        strokes = [half for stroke in strokes for half in split(stroke, chance)]
    if "overdrawn" in ways:
        strokes += chance.choices(strokes, k=4)
    if "reversed" in ways:
        strokes = [stroke._replace(start=stroke.end, end=stroke.start) for stroke in strokes]
    if "reordered" in ways:
        chance.shuffle(strokes)
    lines = ["import turtle", "t = turtle.Turtle()", *what_lies_under(picture, ways, chance)]
    lines += circle_lines(picture.radius, ways)
    lines += [line for stroke in strokes for line in stroke_lines(stroke, ways)]
    return "\n".join([*lines, "turtle.done()", ""])


def wrong_results(hitlab, picture, plans, chance):
    """A plan is the ways to draw it, and a fault or None."""
    with tempfile.TemporaryDirectory() as folder:
        model, assignment = Path(folder, "model.py"), Path(folder, "picture.toml")
        model.write_text(source_of(picture, chance.sample(WAYS, chance.randint(0, 2)), chance))
        subprocess.run([hitlab, "assign", model, "-o", assignment], check=True, capture_output=True)
        paths = [Path(folder, f"p{number}.py") for number in range(len(plans))]
        for path, (ways, fault) in zip(paths, plans):
            drawn = with_a_fault(picture, fault, chance) if fault else picture
            path.write_text(source_of(drawn, ways, chance))
        command = [hitlab, "test", "--json", "--assignment", assignment, *paths]
        reports = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert len(reports) == len(plans)
    for (ways, fault), report in zip(plans, map(json.loads, reports)):
        if [test["status"] for test in report["tests"]] != [
            "pass",
            "fail" if fault else "pass",
            "pass",
        ]:
            yield "\n".join([f"{ways}, with {fault or 'no fault'}:", *troubles_in(report)])


def main():
    options = arguments(__doc__)
    chance = random.Random(options.seed)
    pictures = 100 if options.long else 2
    wrong = []
    for _ in range(pictures):
        plans = [([way], None) for way in WAYS]
        plans += [(chance.sample(WAYS, chance.randint(2, len(WAYS))), None) for _ in range(3)]
        plans += [(chance.sample(WAYS, count), fault) for fault in FAULTS for count in (0, 5)]
        wrong += wrong_results(options.hitlab, any_picture(chance), plans, chance)
    print(
        *wrong, f"{pictures} pictures in {len(plans)} programs each: {len(wrong)} wrong", sep="\n"
    )
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
