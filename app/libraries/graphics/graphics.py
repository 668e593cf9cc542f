"""Stands in for John Zelle's graphics.py: it opens no window, and records what is drawn.

It is written from that library's documented interface, so the names are that library's.
"""

from __future__ import annotations

import os
import sys
import time
from typing import NoReturn

import _graphics_shapes
import recorder
from _graphics_shapes import (
    Circle,
    Entry,
    GraphicsError,
    GraphicsObject,
    Line,
    Oval,
    Point,
    Polygon,
    Rectangle,
    Text,
)

# What a star import of the real one brings, and no more: a forgotten import must stay an error.
__all__ = ["GraphWin", "GraphicsError", "GraphicsObject", "color_rgb", "update"]
__all__ += ["Point", "Line", "Circle", "Oval", "Rectangle", "Polygon", "Text", "Entry", "Image"]
__all__ += ["time", "os", "sys", "tk"]

BACKGROUND_ID = 0  # testing/screen.h knows it too
POLLS_BEFORE_A_CLICK = 3  # one or two may only be meant to throw an old click away
MOST_IDLE_TURNS = 20_000
# The real window is a Tk canvas too. Any other unknown name is the program's own slip.
TK_NAMES = (
    *("after", "bbox", "bind", "canvas", "cget", "config", "coords", "create_", "destroy", "find"),
    *("focus", "grid", "item", "lift", "lower", "mainloop", "master", "mouse", "move", "pack"),
    *("place", "postscript", "quit", "setMouseHandler", "tag", "tk", "trans", "unbind", "wait_"),
    *("winfo_", "lastKey"),
)

_newest: GraphWin | None = None
_idle_turns = 0


def _reset() -> None:
    global _newest, _idle_turns
    _newest, _idle_turns = None, 0
    _graphics_shapes.restart_ids()


class _Lacking:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> NoReturn:
        recorder.unsupported(f"{self._name}.{name}")


tk = _Lacking("tk")


def Image(*arguments: object) -> NoReturn:
    recorder.unsupported("graphics.Image")


def color_rgb(r: int, g: int, b: int) -> str:
    return f"#{r:02x}{g:02x}{b:02x}"


def update(rate: float | None = None) -> None:
    """A loop that only keeps the window alive ends when a person closes it, which no test does."""
    global _idle_turns
    _idle_turns += 1
    if _idle_turns > MOST_IDLE_TURNS:
        recorder.unsupported("a loop that waits for the window to be closed")


class GraphWin:
    def __init__(
        self,
        title: str = "Graphics Window",
        width: float = 200,
        height: float = 200,
        autoflush: bool = True,
    ) -> None:
        global _newest
        assert isinstance(title, str), "the title comes first, and must be a string"
        if _newest is not None and not _newest.closed:
            recorder.unsupported("two windows at once")
        if _newest is not None:
            recorder.erased()
        _newest = self
        self.width, self.height, self.autoflush = int(width), int(height), autoflush
        self.closed: bool = False
        self.items: list[GraphicsObject] = []
        self._recorded_title = title
        self._origin = (0.0, 0.0)
        self._scale = (1.0, 1.0)
        self._polls = 0
        self._unread_click: recorder.Reply | None = None
        self._record()

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith(TK_NAMES):
            recorder.unsupported(f"GraphWin.{name}")
        raise AttributeError(f"'GraphWin' object has no attribute '{name}'")

    def _record(self) -> None:
        size = (self.width, self.height)
        recorder.opened(self._recorded_title, size, (*self._origin, *self.toWorld(*size)))

    def _must_be_open(self) -> None:
        if self.closed:
            raise GraphicsError("the window is closed")

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._origin = (x1, y2)
        self._scale = ((x2 - x1) / (self.width - 1), (y1 - y2) / (self.height - 1))
        self._record()

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        return x * self._scale[0] + self._origin[0], y * self._scale[1] + self._origin[1]

    def toScreen(self, x: float, y: float) -> tuple[int, int]:
        left, top = self._origin
        return int((x - left) / self._scale[0] + 0.5), int((y - top) / self._scale[1] + 0.5)

    def setBackground(self, color: str) -> None:
        self._must_be_open()
        corners = (*self._origin, *self.toWorld(self.width, self.height))
        recorder.drew(BACKGROUND_ID, "rectangle", corners, fill=str(color))

    def getMouse(self) -> Point:
        global _idle_turns
        self._must_be_open()
        click = self._unread_click or recorder.ask("getMouse", "click")
        self._unread_click, self._polls, _idle_turns = None, 0, 0
        return Point(*self.toWorld(click.x, click.y))

    def checkMouse(self) -> Point | None:
        """The clock moves one poll before the click arrives, so the loop sees the time first."""
        self._must_be_open()
        if self._unread_click is not None:
            return self.getMouse()
        self._polls += 1
        if self._polls >= POLLS_BEFORE_A_CLICK:
            self._unread_click = recorder.ask("checkMouse", "click")
        return None

    def getKey(self) -> str:
        self._must_be_open()
        return recorder.ask("getKey").text or "Return"

    def checkKey(self) -> str:
        self._must_be_open()
        update()
        return ""

    def plot(self, x: float, y: float, color: str = "black") -> None:
        self._must_be_open()
        recorder.drew(_graphics_shapes.next_id(), "circle", (float(x), float(y)), colour=str(color))

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        self.plot(*self.toWorld(x, y), color)

    def delete(self, what: object) -> None:
        for item in self.items:
            if what in ("all", item.id):
                recorder.erased(item.id)
                item._is_deleted = True

    def close(self) -> None:
        self.closed = True

    def isClosed(self) -> bool:
        update()
        return self.closed

    def isOpen(self) -> bool:
        return not self.isClosed()

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def flush(self) -> None:
        update()

    update = update_idletasks = redraw = flush
