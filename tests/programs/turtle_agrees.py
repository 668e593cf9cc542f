"""Compares Hitlab's stand-in for turtle with this Python's real module. It needs no display."""

from __future__ import annotations

import importlib
import inspect
import random
import sys
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

try:
    real: Any = importlib.import_module("turtle")
except ImportError:
    print("Skipped: this Python has no tkinter.")
    sys.exit(77)

GAMES = Path(__file__).resolve().parents[2] / "games"
sys.path[:0] = [str(GAMES / "kit" / "testing"), str(GAMES.parent / "app/libraries/turtle")]
del sys.modules["turtle"]
ours: Any = importlib.import_module("turtle")
recorder: Any = importlib.import_module("recorder")

Call = tuple[str, tuple[object, ...]]


def start_run(*replies: str) -> None:
    recorder.run = recorder.Run(__file__, [recorder.Reply(text, 0, 0, 0) for text in replies])
    ours._reset()


def recorded(kind: str) -> list[tuple[Any, ...]]:
    return [event[2:] for event in recorder.run.events if event[1] == kind]


def real_turtle() -> Any:
    """The real Turtle and TurtleScreen, on a Tk canvas that does nothing."""
    canvas = mock.MagicMock(cget=lambda name: "400")
    tk = mock.MagicMock(PhotoImage=mock.MagicMock)
    with mock.patch.object(real, "TK", tk), mock.patch.object(sys, "platform", "linux"):
        screen = real.TurtleScreen(canvas)
    screen.tracer(0)
    return real.RawTurtle(screen)


def outcome(turtle: object, call: Call) -> str:
    """repr() tells every two floats apart, and 1 from 1.0."""
    try:
        result = getattr(turtle, call[0])(*call[1])
    except Exception as error:
        return type(error).__name__
    return repr(tuple(result) if isinstance(result, tuple) else result)


def random_move(chance: random.Random) -> Call:
    def number() -> float:
        return chance.choice(
            [chance.randint(-400, 400), chance.uniform(-400, 400), 45 * chance.randint(-8, 8)]
        )

    with_one = "forward fd back bk backward left lt right rt setheading seth setx sety circle"
    with_two = "goto setpos setposition circle towards distance"
    calls: list[Call] = [(name, (number(),)) for name in with_one.split()]
    calls += [(name, (number(), number())) for name in with_two.split()]
    calls += [(name, ()) for name in ("home", "radians", "degrees", "position", "xcor", "ycor")]
    calls += [(name, ((number(), number()),)) for name in ("goto", "towards", "distance")]
    calls += [("degrees", (400,)), ("circle", (number(), None, chance.randint(1, 9)))]
    return chance.choice(calls)


class Agreement(unittest.TestCase):
    def setUp(self) -> None:
        start_run()

    def agree(self, one: object, other: object, *calls: Call) -> None:
        for call in calls:
            self.assertEqual(outcome(one, call), outcome(other, call), call)

    def test_positions_agree_to_the_last_bit(self) -> None:
        for seed in range(300):
            chance = random.Random(seed)
            mode = "logo" if seed % 4 == 0 else "standard"
            start_run()
            ours.mode(mode)
            one, other = real.TNavigator(mode), ours.Turtle()
            one._setmode(mode)
            for _ in range(30):
                self.agree(one, other, random_move(chance), ("pos", ()), ("heading", ()))

    def test_the_pen_answers_and_refuses_as_the_real_one(self) -> None:
        settings: dict[str, list[tuple[object, ...]]] = {
            "speed": [(0,), ("fast",), (3.6,), (11,), ("quick",)],
            "pensize": [(3,)],
            "color": [("red",), ("red", "blue"), (1, 0.5, 0), ((0, 0, 1),), (255, 0, 0)],
            "fillcolor": [("#3366ff",), (1, 2)],
            "shape": [("square",), ("dog",)],
            "shapesize": [(2,), (None, 3), (1, 2, 3), (0,)],
            "resizemode": [("auto",), ("never",)],
            "forward": [("10",), (None,)],
            "left": [("10",)],
            "setheading": [("10",)],
            "goto": [(5,), (1, 2, 3), (3, 4)],
            "dot": [(5, "red")],
            "begin_fill": [()],
            "penup": [()],
            "hideturtle": [()],
            "reset": [()],
        }
        questions = "speed pensize color shape shapesize resizemode pos filling isdown isvisible"
        one, other = real_turtle(), ours.Turtle()
        for name, choices in settings.items():
            for arguments in choices:
                with self.subTest(name=name, arguments=arguments):
                    self.agree(one, other, (name, arguments))
                    self.agree(one, other, *((each, ()) for each in questions.split()))

    def test_a_stamp_has_the_real_corners(self) -> None:
        one, other = real_turtle(), ours.Turtle()
        self.agree(one, other, ("shape", ("square",)), ("shapesize", (1.25, 3)))
        self.agree(one, other, ("goto", (100, 250)), ("left", (30,)))
        other.stamp()
        corners = [part for corner in one._polytrafo(one.get_shapepoly()) for part in corner]
        for expected, got in zip(corners, recorded("drew")[-1][2]):
            self.assertAlmostEqual(expected, got, places=9)

    def test_every_public_name_is_followed_or_unsupported(self) -> None:
        self.assertLessEqual(set(real.__all__), set(ours.__all__))
        pairs = [(real, ours), (real_turtle(), ours.Turtle()), (real._Screen, ours.Screen())]
        for original, stand_in in [*pairs, (real_turtle().screen, ours.Screen())]:
            for name in (name for name in dir(original) if not name.startswith("_")):
                with self.subTest(name):
                    start_run()
                    try:
                        getattr(stand_in, name)
                    except recorder.EndOfRun:
                        self.assertEqual(recorder.run.ending[0], "unsupported")

    def test_a_method_takes_the_real_keywords_or_is_unsupported(self) -> None:
        for original, stand_in in ((real.Turtle, ours.Turtle), (real._Screen, ours._Screen)):
            for name, method in inspect.getmembers(original, inspect.isfunction):
                if name.startswith("_"):
                    continue
                names = list(inspect.signature(getattr(stand_in, name)).parameters)
                if names != list(inspect.signature(method).parameters):
                    start_run()
                    self.assertRaises(recorder.EndOfRun, getattr(stand_in, name))
                    self.assertEqual(recorder.run.ending[0], "unsupported", name)

    def test_a_misspelt_name_raises_the_real_error(self) -> None:
        for pair in ((real, ours), (real_turtle(), ours.RawTurtle(ours.Screen()))):
            messages = set()
            for each in pair:
                with self.assertRaises(AttributeError) as caught:
                    each.foward(10)
                messages.add(str(caught.exception))
            self.assertEqual(len(messages), 1, messages)

    def test_what_is_recorded(self) -> None:
        start_run("eleven", "11", "5")
        ours.setup(600, 400)
        ours.penup()
        ours.goto(1, 2)
        self.assertEqual(ours.numinput("Shot", "Force", minval=1, maxval=10), 5.0)
        ours.goto(3, 4)
        ours.pendown()
        ours.begin_fill()
        ours.setx(5)
        ours.sety(6)
        ours.end_fill()
        ours.write(7, font=("Arial", 12, "bold"))
        self.assertEqual(recorded("opened")[-1][1:], (600, 400, -300, 200, 300, -200))
        self.assertEqual(recorded("asked"), [("Shot: Force", "number", 1, 10)] * 3)
        self.assertEqual(
            [(form, list(points), *look) for _, form, points, *look in recorded("drew")],
            [
                ("line", [1, 2, 3, 4], 0, "", "none", ""),
                ("line", [3, 4, 5, 4], 0, "", "", ""),
                ("line", [5, 4, 5, 6], 0, "", "", ""),
                ("polygon", [3, 4, 5, 4, 5, 6], 0, "", "", "black"),
                ("text", [5, 6], 12, "7", "", ""),
            ],
        )
        ours.clear()
        self.assertEqual(recorded("erased"), [shape[:1] for shape in recorded("drew")])


if __name__ == "__main__":
    unittest.main()
