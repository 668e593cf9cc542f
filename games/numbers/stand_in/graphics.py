"""Stands in for John Zelle's graphics.py: it opens no window, and records what is drawn.

It is written from that library's documented interface, so the names are that library's.
"""

from __future__ import annotations

import copy
import itertools
import os
import sys
import time
from collections.abc import Sequence
from typing import Any, NoReturn, TypeVar

import recorder

# What a star import of the real one brings, and no more: a forgotten import must stay an error.
__all__ = ["GraphWin", "GraphicsError", "GraphicsObject", "color_rgb", "update"]
__all__ += ["Point", "Line", "Circle", "Oval", "Rectangle", "Polygon", "Text", "Entry", "Image"]
__all__ += ["time", "os", "sys", "tk"]

Shape = TypeVar("Shape", bound="GraphicsObject")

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

_ids = itertools.count(1)
_newest: GraphWin | None = None
_idle_turns = 0


def _reset() -> None:
    global _ids, _newest, _idle_turns
    _ids, _newest, _idle_turns = itertools.count(1), None, 0


class GraphicsError(Exception):
    pass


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


def _require(is_allowed: bool, what: str) -> None:
    if not is_allowed:
        raise GraphicsError(f"{what} is not allowed")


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
        recorder.drew(next(_ids), "circle", (float(x), float(y)), colour=str(color))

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


class GraphicsObject:
    _form = "line"
    _options: Sequence[str] = ("outline", "fill", "width")
    _pen = "outline"  # the option that gives the shape's own colour

    def __init__(self) -> None:
        self.canvas: GraphWin | None = None
        self.id: int | None = None
        self.config: dict[str, Any] = dict.fromkeys(self._options, "")
        self._is_deleted = False

    def _recorded_points(self) -> Sequence[Point]:
        recorder.unsupported("a shape of the program's own making")

    def _recorded_size(self) -> float:
        return 0

    def _record(self) -> None:
        if self.canvas is None or self.canvas.closed or self.id is None or self._is_deleted:
            return
        numbers = [float(each) for point in self._recorded_points() for each in (point.x, point.y)]
        text, colour = str(self.config.get("text", "")), str(self.config[self._pen])
        fill = str(self.config.get("fill", "")) if self._pen == "outline" else ""
        recorder.drew(
            self.id, self._form, numbers or [0, 0], self._recorded_size(), text, colour, fill
        )

    def _set(self, option: str, value: object) -> None:
        _require(option in self.config, f"setting the {option} of a {type(self).__name__}")
        self.config[option] = value
        self._record()

    def draw(self: Shape, graphwin: GraphWin) -> Shape:
        if self.canvas is not None and not self.canvas.closed:
            raise GraphicsError("the object is already drawn")
        graphwin._must_be_open()
        self.canvas, self.id, self._is_deleted = graphwin, next(_ids), False
        graphwin.items.append(self)
        self._record()
        return self

    def undraw(self) -> None:
        if self.canvas is not None and not self.canvas.closed:
            recorder.erased(self.id)
            self.canvas.items.remove(self)
        self.canvas = self.id = None

    def move(self, dx: float, dy: float) -> None:
        for point in self._recorded_points():
            point.x, point.y = point.x + dx, point.y + dy
        self._record()

    def clone(self: Shape) -> Shape:
        return copy.deepcopy(self, {id(self.canvas): None})

    def setFill(self, color: str) -> None:
        self._set("fill" if "fill" in self.config else self._pen, color)

    def setOutline(self, color: str) -> None:
        self._set(self._pen, color)

    def setWidth(self, width: float) -> None:
        self._set("width", width)


class Point(GraphicsObject):
    _form = "circle"
    _options = ("outline",)

    def __init__(self, x: float, y: float) -> None:
        super().__init__()
        self.x, self.y = float(x), float(y)

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"

    def _recorded_points(self) -> Sequence[Point]:
        return (self,)

    def clone(self) -> Point:
        return Point(self.x, self.y)

    def getX(self) -> float:
        return self.x

    def getY(self) -> float:
        return self.y


class _BetweenTwoPoints(GraphicsObject):
    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__()
        self.p1, self.p2 = p1.clone(), p2.clone()

    def _recorded_points(self) -> Sequence[Point]:
        return (self.p1, self.p2)

    def getP1(self) -> Point:
        return self.p1.clone()

    def getP2(self) -> Point:
        return self.p2.clone()

    def getCenter(self) -> Point:
        return Point((self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2)


class Line(_BetweenTwoPoints):
    _options = ("fill", "width", "arrow")
    _pen = "fill"

    def setArrow(self, option: str) -> None:
        _require(option in ("first", "last", "both", "none"), f"the arrow {option!r}")


class Rectangle(_BetweenTwoPoints):
    _form = "rectangle"


class Oval(_BetweenTwoPoints):
    _form = "oval"


class Circle(Oval):
    """It is recorded as an oval, since setCoords may stretch it."""

    def __init__(self, center: Point, radius: float) -> None:
        x, y = center.x, center.y
        super().__init__(Point(x - radius, y - radius), Point(x + radius, y + radius))
        self.radius = radius

    def getRadius(self) -> float:
        return self.radius


class Polygon(GraphicsObject):
    _form = "polygon"

    def __init__(self, *points: Any) -> None:
        super().__init__()
        is_one_list = len(points) == 1 and isinstance(points[0], list)
        self.points: list[Point] = [each.clone() for each in (points[0] if is_one_list else points)]

    def _recorded_points(self) -> Sequence[Point]:
        return self.points

    def getPoints(self) -> list[Point]:
        return [point.clone() for point in self.points]


class Text(GraphicsObject):
    _form = "text"
    _options = ("fill", "text")
    _pen = "fill"

    def __init__(self, p: Point, text: object) -> None:
        super().__init__()
        self.anchor = p.clone()
        self.config.update(text=text, size=12)

    def _recorded_points(self) -> Sequence[Point]:
        return (self.anchor,)

    def _recorded_size(self) -> float:
        return float(self.config["size"])

    def getAnchor(self) -> Point:
        return self.anchor.clone()

    def getText(self) -> object:
        return self.config["text"]

    def setText(self, text: object) -> None:
        self._set("text", text)

    def setTextColor(self, color: str) -> None:
        self.setFill(color)

    def setSize(self, size: int) -> None:
        _require(5 <= size <= 36, f"the size {size} (it must be from 5 to 36)")
        self._set("size", size)

    def setFace(self, face: str) -> None:
        _require(face in ("helvetica", "arial", "courier", "times roman"), f"the face {face!r}")

    def setStyle(self, style: str) -> None:
        _require(style in ("normal", "bold", "italic", "bold italic"), f"the style {style!r}")


class Entry(Text):
    """Nobody types in it, so only what the program put there can be read back."""

    def __init__(self, p: Point, width: int) -> None:
        super().__init__(p, "")

    def _record(self) -> None:
        pass

    def getText(self) -> str:
        return str(self.config["text"]) or recorder.unsupported("typing into an Entry")
