"""What a Python stand-in is written with: it records what the program draws, says and asks.

A stand-in is a module with its library's name and a function `_reset()`, which is called before
each run. Every event here is one of those in record.h.
"""

from __future__ import annotations

import math
import struct
import sys
from collections.abc import Callable, Mapping, Sequence
from types import FrameType
from typing import NamedTuple, NoReturn, Protocol

MOST_OUTPUT = 1_000_000  # bytes in one tested run
EVENTS_IN_A_REPORT = 200  # few, so that Hitlab reads them while the program goes on
LONGEST_LINE = 10_000  # letters on the console of a live run
BYTES_IN_A_NUMBER = 8
AT_INFINITY = "Line {} draws at a place that is infinite or no number, so that is left out."


class EndOfRun(BaseException):
    """Unwinds the program. The program's own `except:` lets it through."""


class Reply(NamedTuple):
    text: str
    x: float  # of a click, in pixels from the window's top left
    y: float
    seconds: float


class Player(Protocol):
    """A person who plays the run live, in place of a script."""

    def answer(self, wants: str) -> Reply: ...

    def report_so_far(self) -> None: ...


class Run:
    def __init__(self, filename: str, replies: Sequence[Reply]) -> None:
        self.filename = filename
        self.replies = replies
        self.replies_given = 0
        self.seconds = 0.0
        self.seconds_idle = 0.0  # of those, in which it slept or waited for a reply
        self.seconds_recorded = 0.0
        self.polls_in_real_time = False
        self.doubt = ""  # a sentence, if the real program may do something else
        self.events: list[tuple[object, ...]] = []
        self.output = 0
        self.unfinished_line = ""
        self.ending: tuple[str, str, int] | None = None  # its kind, the problem and the line
        self.may_still_print = False  # although it has its ending
        self.notes: set[str] = set()
        self.player: Player | None = None
        # Gives the calls, the variables and the comparisons of a step on the timeline.
        self.describe: Callable[[FrameType | None], tuple[object, ...]] | None = None
        self.after_a_reply: Callable[[], None] = lambda: None
        self.window_library = ""
        # For a library that puts some drawing off until somebody can see it.
        self.before_waiting: list[Callable[[], None]] = []
        self.before_ending: list[Callable[[], None]] = []  # if it ends with no error

    def finish_drawing(self) -> None:
        for finish in self.before_waiting:
            finish()


run = Run("", [])


def own_frame(frame: FrameType | None) -> FrameType | None:
    """The innermost call in the program's own file."""
    filename = run.filename
    while frame is not None and frame.f_code.co_filename != filename:
        frame = frame.f_back
    return frame


def line_of(frame: FrameType | None) -> int:
    frame = own_frame(frame)
    return (frame.f_lineno or 0) if frame is not None else 0


def end(kind: str = "finished", problem: str = "") -> NoReturn:
    if kind == "finished":
        run.finish_drawing()
    if run.ending is None:
        run.ending = (kind, problem, line_of(sys._getframe(1)))
    raise EndOfRun


def end_but_for_printing() -> None:
    """The program goes on for as long as it only prints. An error no longer counts."""
    run.finish_drawing()
    run.ending = run.ending or ("finished", "", line_of(sys._getframe(1)))
    run.may_still_print = True


def unsupported(what: str) -> NoReturn:
    """For something that the real library has and the stand-in lacks, such as 'GraphWin.bind'."""
    end("unsupported", f"Hitlab cannot follow {what}")


def claim_the_window(library: str) -> None:
    if run.window_library not in ("", library):
        unsupported("two windows at once")
    run.window_library = library


def _spend(size: int, kind: object) -> None:
    if run.ending is not None and not (kind == "said" and run.may_still_print):
        raise EndOfRun
    if run.player is None:
        run.output += size
        if run.output > MOST_OUTPUT:
            end("endless", "it printed or drew more than 1 MB in one run")


def add(size: int, *event: object, same_step: bool = False, line: int | None = None) -> None:
    """With `same_step`, the timeline shows it together with the event before it."""
    _spend(size + BYTES_IN_A_NUMBER, event[0])
    frame = own_frame(sys._getframe(1))
    if line is None:
        line = (frame.f_lineno or 0) if frame is not None else 0
    if run.seconds != run.seconds_recorded and run.player is None:
        run.seconds_recorded = run.seconds
        run.events.append((0, "clock", run.seconds))
    if run.describe is not None and not same_step:
        run.events.append((line, "step", *run.describe(frame)))
    run.events.append((line, *event))
    if run.player is not None and len(run.events) >= EVENTS_IN_A_REPORT:
        run.player.report_so_far()


def opened(
    title: str, size: Sequence[float], corners: Sequence[float], background: str = ""
) -> None:
    """`corners` is the x and y of the top left, and then of the bottom right."""
    add(len(title), "opened", title, *size, *corners, background)


def drew(
    shape_id: int,
    form: str,
    points: Sequence[float],
    size: float = 0,
    text: str = "",
    colour: str = "",
    fill: str = "",
    look: Mapping[str, object] | None = None,
    same_step: bool = False,
    line: int | None = None,
) -> None:
    """`points` is x, y, x, y and so on. `look` may not be changed afterwards."""
    if run.player is not None and not math.isfinite(sum(points) + size):
        run.notes.add(AT_INFINITY.format(line or line_of(sys._getframe(1))))
        erased(shape_id, same_step)
        return
    cost = len(text) + BYTES_IN_A_NUMBER * len(points)
    if run.player is None and look is not None:  # tests need no more, and there are many of them
        look = {"turtle": True} if "turtle" in look else None
    packed = struct.pack(f">{len(points)}d", *points).hex()  # far quicker than writing decimals
    event = ("drew", shape_id, form, packed, size, text, colour, fill, look)
    add(cost, *event, same_step=same_step, line=line)


def erased(shape_id: int | None = None, same_step: bool = False) -> None:
    add(0, "erased", shape_id, same_step=same_step)


def stopped(line: int, moment: Sequence[object]) -> None:
    """A step of the timeline that only shows values. `moment` is what `describe` gave."""
    run.events += [(line, "step", *moment), (line, "stopped")]


def printed(text: str) -> None:
    _spend(len(text), "said")
    *lines, run.unfinished_line = (run.unfinished_line + text).split("\n")
    if run.player is not None:
        if len(run.unfinished_line) > LONGEST_LINE:
            lines.append(run.unfinished_line)
            run.unfinished_line = ""
        lines = [
            line if len(line) < LONGEST_LINE else line[:LONGEST_LINE] + "..." for line in lines
        ]
    for line in lines:
        add(0, "said", line)


def pass_time(seconds: float) -> None:
    """In a test, while the program sleeps or waits."""
    run.seconds += seconds
    run.seconds_idle += seconds


def asked(prompt: str, wants: str, least: float | None = None, most: float | None = None) -> None:
    run.finish_drawing()
    add(len(prompt), "asked", prompt, wants, least, most)


def ask(
    prompt: str = "", wants: str = "text", least: float | None = None, most: float | None = None
) -> Reply:
    """Gives the player's answer or the script's next reply. With neither, it ends the run."""
    asked(prompt, wants, least, most)
    if run.player is not None:
        return run.player.answer(wants)
    if run.replies_given == len(run.replies):
        end("waiting")
    reply = run.replies[run.replies_given]
    run.replies_given += 1
    run.after_a_reply()
    pass_time(max(reply.seconds - run.seconds, 0))
    return reply
