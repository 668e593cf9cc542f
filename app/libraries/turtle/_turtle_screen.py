"""The turtles' window, its colours and its dialogs."""

from __future__ import annotations

import math
import string
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Callable, NoReturn

import recorder

if TYPE_CHECKING:
    from _turtle_pen import RawTurtle

Outline = Sequence[tuple[float, float]]  # of a turtle that faces up

MONITOR = (1920, 1080)  # setup() takes shares of it
CANVAS_MARGIN = 20
SQUARE: Outline = ((10, -10), (10, 10), (-10, 10), (-10, -10))
ROUND: Outline = [
    (10 * math.cos(math.tau * n / 20), 10 * math.sin(math.tau * n / 20)) for n in range(20)
]
# Only the square can be a target, so the others are only about right.
SHAPES: dict[str, Outline] = {
    "arrow": ((0, 10), (-10, 0), (10, 0)),
    "blank": (),
    "circle": ROUND,
    "classic": ((0, 0), (-5, -9), (5, -9)),
    "square": SQUARE,
    "triangle": ((0, 12), (-10, -6), (10, -6)),
    "turtle": ((0, 16), (-8, 6), (-7, -8), (7, -8), (8, 6)),
}


class TurtleGraphicsError(Exception):
    pass


class Terminator(Exception):
    pass


def lacking(name: str) -> Callable[..., NoReturn]:
    return lambda *arguments, **options: recorder.unsupported("turtle." + name)


def missing(owner: object, name: str, inner_names: str) -> NoReturn:
    """`inner_names` are undocumented parts of the real object, as any with an underscore may be."""
    if name in inner_names.split() or (name.startswith("_") and not name.startswith("__")):
        recorder.unsupported(f"turtle's {name}")
    raise AttributeError(f"'{type(owner).__name__}' object has no attribute '{name}'")


class _Screen:
    _current: _Screen | None = None

    def __init__(self) -> None:
        self._title = "Python Turtle Graphics"
        self._size = (MONITOR[0] // 2, MONITOR[1] * 3 // 4)
        self._world: tuple[float, float, float, float] | None = None
        self._mode = "standard"
        self._shapes = dict(SHAPES)
        self._last_id = 0
        self._is_closed = False
        self.canvwidth, self.canvheight = 400, 300
        self.xscale = self.yscale = 1.0
        self._start_again()
        self._announce()

    def __getattr__(self, name: str) -> NoReturn:
        missing(self, name, "cv")

    def _start_again(self) -> None:
        self._turtles: list[RawTurtle] = []
        self._unnamed_turtle: RawTurtle | None = None
        self._background = "white"
        self._colour_mode: float = 1.0
        self._tracing, self._delay = 1, 10

    def _announce(self) -> None:
        x, y = self._size[0] / 2, self._size[1] / 2
        recorder.opened(self._title, self._size, self._world or (-x, y, x, -y))

    def _new_id(self) -> int:
        if self._is_closed:
            recorder.unsupported("drawing after turtle.bye")
        self._last_id += 1
        return self._last_id

    def _colour(self, arguments: Sequence[Any]) -> str:
        """Any name passes, since each system's Tk knows different ones."""
        given = arguments[0] if len(arguments) == 1 else arguments
        if isinstance(given, str):
            is_hex = len(given) in (4, 7, 10, 13) and set(given[1:]) <= set(string.hexdigits)
            if given.startswith("#") and not is_hex:
                raise TurtleGraphicsError(f"bad color string: {given}")
            return given
        try:
            red, green, blue = given
        except (TypeError, ValueError):
            raise TurtleGraphicsError(f"bad color arguments: {given}") from None
        parts = [round(255.0 * n) if self._colour_mode == 1 else n for n in (red, green, blue)]
        if not all(0 <= part <= 255 for part in parts):
            raise TurtleGraphicsError(f"bad color sequence: {given}")
        return "#%02x%02x%02x" % tuple(parts)  # noqa: UP031  # a decimal raises TypeError

    def _colour_as_given(self, colour: str) -> str | tuple[float, ...]:
        if not colour.startswith("#"):
            return colour
        width = len(colour) // 3
        digits = [colour[start : start + width] for start in range(1, len(colour), width)]
        return tuple(int((part + "0")[:2], 16) * self._colour_mode / 255 for part in digits)

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: Any = None, starty: Any = None
    ) -> None:
        across, down = (
            int(side * whole if isinstance(side, float) and 0 <= side <= 1 else side)
            for side, whole in zip((width, height), MONITOR)
        )
        self._size = (across, down)
        self._announce()

    def title(self, titlestring: object) -> None:
        self._title = str(titlestring)
        self._announce()

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        self._mode = mode.lower()
        if self._mode != "world":
            self._world, self.xscale, self.yscale = None, 1.0, 1.0
            self._announce()
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if self._mode != "world":
            self.mode("world")
        self.canvwidth, self.canvheight = (side - CANVAS_MARGIN for side in self._size)
        self.xscale = self.canvwidth / float(urx - llx)
        self.yscale = self.canvheight / float(ury - lly)
        self._world = (llx, ury, urx, lly)
        self._announce()

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        if canvwidth is None and canvheight is None and bg is None:
            return self.canvwidth, self.canvheight
        self.canvwidth, self.canvheight = canvwidth or self.canvwidth, canvheight or self.canvheight
        self._background = bg or self._background
        return None

    def window_width(self) -> int:
        return self._size[0]

    def window_height(self) -> int:
        return self._size[1]

    def bgcolor(self, *args: Any) -> object:
        if not args:
            return self._colour_as_given(self._background)
        self._background = self._colour(args)
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode in (1, 255):
            self._colour_mode = 255 if cmode == 255 else 1.0
        return self._colour_mode if cmode is None else None

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._tracing
        self._tracing = int(n)
        self.delay(delay)
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay
        self._delay = int(delay)
        return None

    def update(self) -> None:
        """Everything is recorded at once, so nothing waits to be shown."""

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """There is no window to give the keyboard to."""

    def register_shape(self, name: str, shape: object = None) -> None:
        if not isinstance(shape, tuple):
            recorder.unsupported("a turtle whose shape is a picture")
        self._shapes[name] = shape

    def getshapes(self) -> list[str]:
        return sorted(self._shapes)

    def turtles(self) -> list[RawTurtle]:
        return self._turtles

    def clear(self) -> None:
        recorder.erased()
        self._start_again()

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle.reset()

    def textinput(self, title: object, prompt: object) -> str:
        return recorder.ask(f"{title}: {prompt}").text

    def numinput(
        self,
        title: object,
        prompt: object,
        default: object = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float:
        while True:
            reply = recorder.ask(f"{title}: {prompt}", "number", minval, maxval)
            try:
                number = float(reply.text)
            except ValueError:
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number

    def mainloop(self) -> NoReturn:
        recorder.end()

    def bye(self) -> None:
        self._is_closed = True

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    exitonclick = mainloop


def Screen() -> _Screen:
    if _Screen._current is None:
        _Screen._current = _Screen()
    return _Screen._current
