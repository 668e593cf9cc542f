"""The shapes of the stand-in for graphics.py. The names are that library's."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import recorder

if TYPE_CHECKING:
    from graphics import GraphWin

Shape = TypeVar("Shape", bound="GraphicsObject")

_ids = itertools.count(1)


def next_id() -> int:
    return next(_ids)


def restart_ids() -> None:
    global _ids
    _ids = itertools.count(1)


class GraphicsError(Exception):
    pass


def _require(is_allowed: bool, what: str) -> None:
    if not is_allowed:
        raise GraphicsError(f"{what} is not allowed")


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
        self.canvas, self.id, self._is_deleted = graphwin, next_id(), False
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
