"""The shapes of graphics.py."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import _hitlab_tk as tk
import _hitlab_values as values
import recorder

if TYPE_CHECKING:
    from _graphics_window import GraphWin

Shape = TypeVar("Shape", bound="GraphicsObject")

USUAL_OPTIONS = {"outline": "black", "fill": "", "width": 1, "arrow": "none"}

_ids = itertools.count(1)


def next_id() -> int:
    return next(_ids)


def restart_ids() -> None:
    global _ids
    _ids = itertools.count(1)


class GraphicsError(Exception):
    pass


def require(is_allowed: bool) -> None:
    if not is_allowed:
        raise GraphicsError("Illegal option value")


class GraphicsObject:
    """Its own names start with an underscore, since students make classes from these."""

    _form = "line"
    _pen = "outline"  # the option that gives the shape's own colour

    def __init__(self, options: Sequence[str] = ()) -> None:
        self.canvas: GraphWin | None = None
        self.id: int | None = None
        self.config: dict[str, Any] = {name: USUAL_OPTIONS.get(name, "") for name in options}
        self._is_deleted = False

    def _points(self) -> Sequence[Point]:
        recorder.unsupported("a shape of the program's own making")

    def _described(self) -> dict[str, Any]:
        """What recorder.drew needs besides the points."""
        return {
            "colour": tk.ink(self.config[self._pen]),
            "fill": tk.checked_colour(self.config["fill"]) if self._pen == "outline" else "",
            "look": {"width": tk.checked_width(self.config["width"])},
        }

    def _recorded_points(self) -> list[float]:
        return [float(each) for point in self._points() for each in (point.x, point.y)]

    def _record(self) -> None:
        if self.canvas is not None and self.id and not self.canvas.closed and not self._is_deleted:
            recorder.drew(self.id, self._form, self._recorded_points(), **self._described())

    def _record_change(self) -> None:
        self._record()
        if self.canvas is not None and not self.canvas.closed:
            self.canvas._changed(self)

    def _set(self, option: str, value: object) -> None:
        if option not in self.config:
            raise GraphicsError("Object doesn't support operation")
        self.config[option] = value
        self._record_change()

    def draw(self: Shape, graphwin: GraphWin) -> Shape:
        if self.canvas is not None and not self.canvas.closed:
            raise GraphicsError("Object currently drawn")
        if not hasattr(graphwin, "closed"):
            raise AttributeError(f"'{type(graphwin).__name__}' object has no attribute 'isClosed'")
        graphwin._must_be_open("Can't draw to closed window")
        self.canvas, self.id, self._is_deleted = graphwin, next_id(), False
        self._record()
        graphwin.addItem(self)
        return self

    def undraw(self) -> None:
        if self.canvas is not None and not self.canvas.closed:
            recorder.erased(self.id)
            self.canvas.delItem(self)
            self.id = None
            self.canvas._changed(self)
        self.canvas = self.id = None

    def move(self, dx: float, dy: float) -> None:
        for point in self._points():
            point.x, point.y = point.x + dx, point.y + dy
        self._record_change()

    def clone(self: Shape) -> Shape:
        twin = copy.copy(self)
        twin.canvas = twin.id = None
        twin.config = dict(self.config)
        for name, value in vars(self).items():
            if isinstance(value, Point):
                setattr(twin, name, value.clone())
        return twin

    def setFill(self, color: str) -> None:
        self._set("fill", color)

    def setOutline(self, color: str) -> None:
        self._set(self._pen, color)

    def setWidth(self, width: float) -> None:
        self._set("width", width)


class Point(GraphicsObject):
    _form = "circle"

    def __init__(self, x: float, y: float) -> None:
        self.canvas = self.id = None
        self.config = {"outline": "black"}
        self.x, self.y = float(x), float(y)

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"

    def _points(self) -> Sequence[Point]:
        return (self,)

    def _described(self) -> dict[str, Any]:
        return {"colour": tk.ink(self.config["outline"]), "look": {"width": 2}}

    def clone(self) -> Point:
        twin = Point(self.x, self.y)
        twin.config.update(self.config)
        return twin

    def setFill(self, color: str) -> None:
        self.setOutline(color)

    def getX(self) -> float:
        return self.x

    def getY(self) -> float:
        return self.y


class _BetweenTwoPoints(GraphicsObject):
    def __init__(
        self, p1: Point, p2: Point, options: Sequence[str] = ("outline", "width", "fill")
    ) -> None:
        super().__init__(options)
        self.p1, self.p2 = p1.clone(), p2.clone()

    def __repr__(self) -> str:
        return f"{self._form.title()}({self.p1}, {self.p2})"

    def _points(self) -> Sequence[Point]:
        return (self.p1, self.p2)

    def getP1(self) -> Point:
        return self.p1.clone()

    def getP2(self) -> Point:
        return self.p2.clone()

    def getCenter(self) -> Point:
        return Point((self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2)


class Line(_BetweenTwoPoints):
    _pen = "fill"

    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__(p1, p2, ("arrow", "fill", "width"))
        self.config["fill"] = "black"

    def _described(self) -> dict[str, Any]:
        described = super()._described()
        described["look"]["arrow"] = self.config["arrow"]
        return described

    def setArrow(self, option: str) -> None:
        require(option in ("first", "last", "both", "none"))
        self._set("arrow", option)


class Rectangle(_BetweenTwoPoints):
    _form = "rectangle"

    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__(p1, p2)


class Oval(_BetweenTwoPoints):
    _form = "oval"

    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__(p1, p2)


class Circle(Oval):
    _form = "circle"

    def __init__(self, center: Point, radius: float) -> None:
        x, y = center.x, center.y
        super().__init__(Point(x - radius, y - radius), Point(x + radius, y + radius))
        self.radius = radius
        self._drawn_radius = abs(float(radius))  # setting `radius` changes nothing on the screen

    def __repr__(self) -> str:
        return f"Circle({Oval.getCenter(self)}, {self.radius})"

    def _recorded_points(self) -> list[float]:
        return [(self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2]

    def _described(self) -> dict[str, Any]:
        return {**super()._described(), "size": self._drawn_radius}

    def getRadius(self) -> float:
        return self.radius


class Polygon(GraphicsObject):
    _form = "polygon"

    def __init__(self, *points: Any) -> None:
        super().__init__(("outline", "width", "fill"))
        is_one_list = len(points) == 1 and isinstance(points[0], list)
        self.points = [Point.clone(each) for each in (points[0] if is_one_list else points)]

    def __repr__(self) -> str:
        return f"Polygon{tuple(self.points)}"

    def _points(self) -> Sequence[Point]:
        return self.points

    def _recorded_points(self) -> list[float]:
        if not self.points:
            raise IndexError("tuple index out of range")
        return super()._recorded_points()

    def clone(self) -> Polygon:
        twin = super().clone()
        twin.points = Polygon.getPoints(self)
        return twin

    def getPoints(self) -> list[Point]:
        return [point.clone() for point in self.points]


class _Anchored(GraphicsObject):
    def __init__(self, p: Point, options: Sequence[str] = ()) -> None:
        super().__init__(options)
        self.anchor = p.clone()

    def _points(self) -> Sequence[Point]:
        return (self.anchor,)

    def getAnchor(self) -> Point:
        return self.anchor.clone()


class _Written(_Anchored):
    """What a Text and an Entry share."""

    _form = "text"

    def __init__(self, p: Point, text: object) -> None:
        super().__init__(p)
        self.config.update(text=text, font=("helvetica", 12, "normal"))

    def _described(self) -> dict[str, Any]:
        size, look = tk.read_font(self.config["font"])
        text = self.config["text"]
        words = " ".join(map(str, text)) if isinstance(text, (list, tuple)) else str(text)
        return {"size": size, "text": words, "colour": tk.ink(self.config[self._pen]), "look": look}

    def _set_font(self, place: int, value: object) -> None:
        font = self.config["font"]
        self._set("font", (*font[:place], value, *font[place + 1 :]))

    def getText(self) -> object:
        return self.config["text"]

    def setText(self, text: object) -> None:
        self._set("text", text)

    def setTextColor(self, color: str) -> None:
        self._set(self._pen, color)

    def setFace(self, face: str) -> None:
        require(face in ("helvetica", "arial", "courier", "times roman"))
        self._set_font(0, face)

    def setSize(self, size: int) -> None:
        require(5 <= size <= 36)
        self._set_font(1, size)

    def setStyle(self, style: str) -> None:
        require(style in ("normal", "bold", "italic", "bold italic"))
        self._set_font(2, style)


class Text(_Written):
    _pen = "fill"

    def __init__(self, p: Point, text: object) -> None:
        super().__init__(p, text)
        self.config["fill"] = "black"

    def __repr__(self) -> str:
        return f"Text({self.anchor}, '{self.config['text']}')"


def in_words(shape: Any) -> str:
    """A program's own class may not have set these fields yet, so none is taken for granted."""
    fields = vars(shape)
    if "_drawn_radius" in fields:
        parts = [Oval.getCenter(shape), fields["radius"]]
    else:
        names = ("x", "y") if isinstance(shape, Point) else ("p1", "p2", "anchor")
        parts = [fields[name] for name in names if name in fields]
        parts += [fields["config"]["text"]] if "text" in fields.get("config", ()) else []
    inside = ", ".join(values.in_words(part, depth=1) for part in parts)
    return f"{type(shape).__name__}({inside or '...'})"


values.describers[GraphicsObject] = in_words
