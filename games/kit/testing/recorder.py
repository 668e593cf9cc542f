"""What a Python stand-in is written with: it records what the program draws, says and asks.

A stand-in is a module with its library's name and a function `_reset()`, which is called before
each run. Every event here is one of those in record.h.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from types import FrameType
from typing import NamedTuple, NoReturn

MOST_OUTPUT = 1_000_000  # bytes in one run
BYTES_IN_A_NUMBER = 8


class EndOfRun(BaseException):
    """Unwinds the program. The program's own `except:` lets it through."""


class Reply(NamedTuple):
    text: str
    x: float  # of a click, in pixels from the window's top left
    y: float
    seconds: float


class Run:
    def __init__(self, filename: str, replies: Sequence[Reply]) -> None:
        self.filename = filename
        self.replies = replies
        self.replies_given = 0
        self.seconds = 0.0
        self.events: list[tuple[object, ...]] = []
        self.output = 0
        self.unfinished_line = ""
        self.ending: tuple[str, str, int] | None = None  # its kind, the problem and the line


run = Run("", [])


def line_of(frame: FrameType | None) -> int:
    """The innermost line of the program's own file."""
    while frame is not None and frame.f_code.co_filename != run.filename:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame is not None else 0


def end(kind: str = "finished", problem: str = "") -> NoReturn:
    if run.ending is None:
        run.ending = (kind, problem, line_of(sys._getframe(1)))
    raise EndOfRun


def unsupported(what: str) -> NoReturn:
    """For something that the real library has and the stand-in lacks, such as 'turtle.onkey'."""
    end("unsupported", f"Hitlab cannot follow {what}")


def _spend(size: int) -> None:
    if run.ending is not None:
        raise EndOfRun
    run.output += size
    if run.output > MOST_OUTPUT:
        end("limit", "it printed or drew more than 1 MB in one run")


def _add(size: int, *event: object) -> None:
    _spend(size + BYTES_IN_A_NUMBER)
    run.events.append((line_of(sys._getframe(2)), *event))


def opened(title: str, size: Sequence[float], corners: Sequence[float]) -> None:
    """`corners` is the x and y of the top left, and then of the bottom right."""
    _add(len(title), "opened", title, *size, *corners)


def drew(
    shape_id: int,
    form: str,
    points: Sequence[float],
    size: float = 0,
    text: str = "",
    colour: str = "",
    fill: str = "",
) -> None:
    """`points` is x, y, x, y and so on, and must not be changed afterwards."""
    cost = len(text) + BYTES_IN_A_NUMBER * len(points)
    _add(cost, "drew", shape_id, form, points, size, text, colour, fill)


def erased(shape_id: int | None = None) -> None:
    _add(0, "erased", shape_id)


def printed(text: str) -> None:
    _spend(len(text))
    *lines, run.unfinished_line = (run.unfinished_line + text).split("\n")
    for line in lines:
        _add(0, "said", line)


def ask(
    prompt: str = "", wants: str = "text", least: float | None = None, most: float | None = None
) -> Reply:
    """Gives the script's next reply, or ends the run if there is none."""
    _add(len(prompt), "asked", prompt, wants, least, most)
    if run.replies_given == len(run.replies):
        end("waiting")
    reply = run.replies[run.replies_given]
    run.replies_given += 1
    run.seconds = max(run.seconds, reply.seconds)
    return reply
