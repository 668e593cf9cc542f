"""A turtle that records what it draws."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any, NoReturn

import recorder
from _turtle_geometry import Walker, length_of
from _turtle_screen import SHAPES, Screen, TurtleGraphicsError, _Screen, missing

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
INNER_NAMES = """DEFAULT_ANGLEOFFSET DEFAULT_ANGLEORIENT DEFAULT_MODE START_ORIENTATION currentLine
    currentLineItem drawingLineItem items screens stampItems turtle undobuffer"""
LETTER_WIDTH = 0.7  # as a share of the font's size; the real one depends on the system's fonts


class RawTurtle(Walker):
    def __init__(
        self,
        canvas: object = None,
        shape: str = "classic",
        undobuffersize: int = 1000,
        visible: bool = True,
    ) -> None:
        if not isinstance(canvas, _Screen):
            recorder.unsupported("a turtle on a Tk canvas")
        self.screen = self._screen = canvas
        self._drawings: list[int] = []
        self._stamps: list[int] = []
        self._body: int | None = None
        self._resize_mode = "noresize"
        self._start_again()
        self._is_visible = visible
        RawTurtle.shape(self, shape)
        canvas._turtles.append(self)

    def __getattr__(self, name: str) -> NoReturn:
        if "_screen" not in vars(self) and not name.startswith("__"):
            raise AttributeError(f"'{type(self).__name__}' object was never set up as a turtle")
        missing(self, name, INNER_NAMES)

    def _start_again(self) -> None:
        self._is_compass = self._screen._mode == "logo"
        super()._start_again()
        self._is_down = self._is_visible = True
        self._pen_colour = self._fill_colour = "black"
        self._pen_size: float = 1
        self._pace = 3
        self._stretch: tuple[float, float, float] = (1.0, 1.0, 1)  # across, along and the outline
        self._fill_path: list[float] | None = None

    def _ink(self) -> str:
        return "" if self._pen_colour == "black" else self._pen_colour

    def _draw(self, form: str, points: Sequence[float], **look: Any) -> int:
        self._drawings.append(self._screen._new_id())
        recorder.drew(self._drawings[-1], form, points, **look)
        return self._drawings[-1]

    def _walk(self, path: Sequence[float]) -> None:
        self._x, self._y = path[-2:]
        if self._is_down and self._pen_colour:
            self._draw("line", path, colour=self._ink())
        elif recorder.run.replies_given > 0:  # a shot may be fired with the pen up
            self._draw("line", path, colour="none")
        if self._fill_path is not None:
            self._fill_path += path[2:]
        self._show_body()

    def _turn(self, angle: float) -> None:
        super()._turn(angle)
        self._show_body()

    def _corners(self) -> list[float]:
        """A turtle keeps its size in pixels, whatever the window's coordinates are."""
        across, along = self._stretch[:2] if self._resize_mode == "user" else (1.0, 1.0)
        if self._resize_mode == "auto":
            across = along = max(1, self._pen_size / 5)
        x_scale, y_scale = self._screen.xscale, self._screen.yscale
        x, y = self._facing[0], self._facing[1] * y_scale / x_scale
        x, y = x / length_of(x, y), y / length_of(x, y)
        corners: list[float] = []
        for right, ahead in self._screen._shapes[self._shape]:
            corners.append(self._x + (x * ahead * along + y * right * across) / x_scale)
            corners.append(self._y + (y * ahead * along - x * right * across) / y_scale)
        return corners

    def _show_body(self) -> None:
        """The turtle itself is recorded only if it could be the target."""
        if self._is_visible and (self._shape == "square" or self._shape not in SHAPES):
            self._body = self._body or self._screen._new_id()
            recorder.drew(
                self._body, "polygon", self._corners(), colour=self._ink(), fill=self._fill_colour
            )
        elif self._body is not None:
            recorder.erased(self._body)
            self._body = None

    def _change(self, **values: object) -> None:
        vars(self).update(values)
        self._show_body()

    def penup(self) -> None:
        self._is_down = False

    def pendown(self) -> None:
        self._is_down = True

    def isdown(self) -> bool:
        return self._is_down

    def hideturtle(self) -> None:
        self._change(_is_visible=False)

    def showturtle(self) -> None:
        self._change(_is_visible=True)

    def isvisible(self) -> bool:
        return self._is_visible

    def pensize(self, width: float | None = None) -> Any:
        return self._pen_size if width is None else self._change(_pen_size=width)

    def speed(self, speed: Any = None) -> int | None:
        if speed is None:
            return self._pace
        self._pace = SPEEDS[speed] if speed in SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0
        return None

    def pencolor(self, *args: Any) -> Any:
        if not args:
            return self._screen._colour_as_given(self._pen_colour)
        return self._change(_pen_colour=self._screen._colour(args))

    def fillcolor(self, *args: Any) -> Any:
        if not args:
            return self._screen._colour_as_given(self._fill_colour)
        return self._change(_fill_colour=self._screen._colour(args))

    def color(self, *args: Any) -> Any:
        if not args:
            return self.pencolor(), self.fillcolor()
        pen, fill = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        colour = self._screen._colour
        return self._change(_pen_colour=colour(pen), _fill_colour=colour(fill))

    def shape(self, name: str | None = None) -> Any:
        if name is not None and name not in self._screen._shapes:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        return self._shape if name is None else self._change(_shape=name)

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is not None and rmode.lower() in ("auto", "user", "noresize"):
            self._change(_resize_mode=rmode.lower())
        return self._resize_mode if rmode is None else None

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> Any:
        given = (stretch_wid, stretch_wid if stretch_len is None else stretch_len, outline)
        if given == (None, None, None):
            return self._stretch
        if 0 in given[:2]:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = tuple(old if new is None else new for old, new in zip(self._stretch, given))
        return self._change(_stretch=stretch, _resize_mode="user")

    def filling(self) -> bool:
        return self._fill_path is not None

    def begin_fill(self) -> None:
        self._fill_path = [self._x, self._y]

    def end_fill(self) -> None:
        if self._fill_path is not None and len(self._fill_path) >= 6:
            self._draw("polygon", self._fill_path, colour=self._ink(), fill=self._fill_colour)
        self._fill_path = None

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        was_down, fill_path = self._is_down, self._fill_path
        if not fill_gap:
            self.end_fill()
        self._is_down, self._fill_path = False, None
        Walker.goto(self, self._x if x is None else x, self._y if y is None else y)
        self._is_down, self._fill_path = was_down, fill_path
        if fill_path is not None and not fill_gap:
            self.begin_fill()

    def dot(self, size: Any = None, *color: Any) -> None:
        if not color and isinstance(size, (str, tuple)):
            size, color = None, (size,)
        colour = self._screen._colour(color) if color else self._pen_colour
        radius = float(size or self._pen_size + max(self._pen_size, 4)) / 2 / self._screen.xscale
        self._draw("circle", (self._x, self._y), size=abs(radius), colour=colour, fill=colour)
        self._x, self._y = self._x + self._facing[0] * 0, self._y + self._facing[1] * 0

    def stamp(self) -> int:
        corners = self._corners() or [self._x, self._y]
        self._stamps.append(
            self._draw("polygon", corners, colour=self._ink(), fill=self._fill_colour)
        )
        return self._stamps[-1]

    def clearstamp(self, stampid: int) -> None:
        if stampid in self._stamps:
            self._stamps.remove(stampid)
            self._drawings.remove(stampid)
            recorder.erased(stampid)

    def clearstamps(self, n: int | None = None) -> None:
        for stamp in self._stamps[:n] if n is None or n >= 0 else self._stamps[n:]:
            self.clearstamp(stamp)

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8)
    ) -> None:
        share_to_the_right = {"left": 1.0, "center": 0.5, "right": 0.0}[align.lower()]
        parts = font.split() if isinstance(font, str) else font
        sizes = parts if isinstance(parts, (tuple, list)) else ()
        size = next((int(str(part)) for part in sizes if str(part).isdecimal()), 8)
        text = str(arg)
        self._draw("text", (self._x, self._y), size=size, text=text, colour=self._ink())
        if move:
            self._x += share_to_the_right * len(text) * size * LETTER_WIDTH / self._screen.xscale

    def clear(self) -> None:
        for drawing in self._drawings:
            recorder.erased(drawing)
        self._drawings, self._stamps, self._fill_path = [], [], None

    def reset(self) -> None:
        RawTurtle.clear(self)
        self._start_again()
        self._show_body()

    def clone(self) -> RawTurtle:
        twin = copy.copy(self)
        twin._change(_drawings=[], _stamps=[], _body=None, _fill_path=copy.copy(self._fill_path))
        self._screen._turtles.append(twin)
        return twin

    def getscreen(self) -> _Screen:
        return self._screen

    def getturtle(self) -> RawTurtle:
        return self

    def setundobuffer(self, size: int | None) -> None:
        """Nothing is kept for undo(), which is not followed."""

    pu = up = penup
    pd = down = pendown
    ht = hideturtle
    st = showturtle
    width = pensize
    turtlesize = shapesize
    getpen = getturtle


class Turtle(RawTurtle):
    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        super().__init__(Screen(), shape, undobuffersize, visible)
