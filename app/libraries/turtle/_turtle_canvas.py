"""Takes the place of Tk's window and canvas. Places are in the turtles' own coordinates."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import _hitlab_tk as tk
import recorder
from _turtle_events import Events, Handlers

Place = Sequence[float]

MONITOR = (1920, 1080)  # setup() takes shares of it
USUAL_SIZE = (800, 800)
WORLD_MARGIN = 10  # pixels: the real module makes its world 20 smaller than the window
# What programs do to the real window's frame. None of it changes the picture.
FRAME_CALLS = {"attributes", "call", "focus_force", "iconbitmap", "lift", "protocol", "resizable"}


def flat(places: Iterable[Place]) -> list[float]:
    return [float(each) for place in places for each in place]


class DrawnTurtle(NamedTuple):
    layer: int | None  # none: it keeps the one that it has
    line: int  # that last moved it


class Item:
    """One of Tk's: a line of many strokes, a polygon, a picture or a text."""

    def __init__(self, number: int, kind: str) -> None:
        self.number = self.layer = number
        self.kind = kind
        self.places: Sequence[Place] = [(0, 0), (0, 0)]
        self.fill = self.outline = ""
        self.width = 1.0
        self.picture: tk.Picture | None = None
        self.shapes: list[int] = []  # in the record; 0 for a stroke that has none of its own
        self.recorded: object = None  # how it last looked
        self.handlers: Handlers = {}

    def contains(self, x: float, y: float, scale: Place) -> bool:
        if not self.shapes:
            return False
        if self.picture is not None:
            across, up = (x - self.places[0][0]) * scale[0], (y - self.places[0][1]) * scale[1]
            return 2 * abs(across) <= self.picture.width and 2 * abs(up) <= self.picture.height
        sides = zip(self.places, [*self.places[1:], self.places[0]])
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in sides
        )
        return crossings % 2 == 1


class Canvas:
    """It is turtle's root window too."""

    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self.numbers = itertools.count(1)  # for items, shapes and layers alike
        self.events = Events(self)
        self.window_title = "Python Turtle Graphics"
        self.size = USUAL_SIZE
        self.background = "white"
        self.scale = (1.0, 1.0)  # pixels in a unit
        self.world_corner: Place | None = None  # the top left
        self.canvwidth, self.canvheight = 400, 300
        self.announced: object = None
        self.is_closed = False
        self.has_pending_step = True  # the next thing that is drawn starts a step of the timeline
        self.newest_layer = 0  # of anything but a turtle
        self.turtles_on_top: list[int] = []  # in their order, until anything else is put there
        self.turtle: DrawnTurtle | None = None  # set while one is being drawn

    def __getattr__(self, name: str) -> Any:
        if name in FRAME_CALLS:
            return lambda *arguments, **options: None
        if name in ("_rootwindow", "master"):
            return self
        if name.startswith("__"):
            raise AttributeError(name)
        recorder.unsupported(f"Tk's own {name}")

    def corner(self) -> Place:
        return self.world_corner or (-self.size[0] / 2, self.size[1] / 2)

    def place_at(self, x: float, y: float) -> tuple[float, float]:
        left, top = self.corner()
        return round(left + x / self.scale[0], 9) + 0.0, round(top - y / self.scale[1], 9) + 0.0

    def announce(self) -> None:
        corners = (*self.corner(), *self.place_at(*self.size))
        window = (self.window_title, self.size, corners, self.background)
        if window != self.announced:
            self.announced = window
            recorder.opened(*window)

    def top_layer(self) -> int:
        self.turtles_on_top = []
        self.newest_layer = next(self.numbers)
        return self.newest_layer

    def create(self, kind: str) -> int:
        if self.is_closed:
            raise tk.TclError('invalid command name ".!canvas"')
        number = self.top_layer()
        self.items[number] = Item(number, kind)
        return number

    def joins_a_step(self) -> bool:
        """Drawing the turtles, or clearing one's drawing, is one step however much it changes."""
        joins, self.has_pending_step = not self.has_pending_step, False
        return joins

    def show(self, item: Item, form: str, colour: str, look: dict[str, object]) -> None:
        look["layer"] = item.layer
        if self.turtle is not None:
            look["turtle"] = True
        points, fill = flat(item.places), item.fill if form == "polygon" else ""
        if item.shapes and item.recorded == (points, colour, fill, look):
            return
        item.shapes, item.recorded = [item.number], (points, colour, fill, look)
        recorder.drew(
            item.number,
            form,
            points,
            colour=colour,
            fill=fill,
            look=look,
            same_step=self.turtle is not None and self.joins_a_step(),
            line=self.turtle.line if self.turtle is not None else None,
        )

    def hide(self, item: Item) -> None:
        for shape in filter(None, item.shapes):
            recorder.erased(shape, same_step=self.joins_a_step())
        item.shapes = []

    def delete(self, number: int | str) -> None:
        if number == "all":
            if any(item.shapes for item in self.items.values()):
                recorder.erased()
            self.items.clear()
        elif isinstance(number, int) and number in self.items:
            self.hide(self.items.pop(number))
        self.events.clickable = [
            each for each in self.events.clickable if each.number in self.items
        ]

    # The real module calls the rest.

    def title(self, title: object) -> None:
        self.window_title = str(title)
        self.announce()

    def set_geometry(self, width: float, height: float, x: float, y: float) -> None:
        self.size = (max(1, int(width)), max(1, int(height)))
        self.announce()

    def reset(self, width: int | None = None, height: int | None = None, bg: object = None) -> None:
        self.canvwidth, self.canvheight = width or self.canvwidth, height or self.canvheight
        self.background = tk.checked_colour(bg) or self.background
        self.announce()

    def destroy(self) -> None:
        recorder.run.finish_drawing()
        self.is_closed = True

    def mainloop(self) -> None:
        self.events.loop()

    def winfo_toplevel(self) -> Canvas:
        return self

    def _getcanvas(self) -> Canvas:
        return self

    def setupcanvas(self, *sizes: float) -> None:
        pass

    def ondestroy(self, handler: object) -> None:
        pass

    def win_width(self) -> int:
        return MONITOR[0]

    def win_height(self) -> int:
        return MONITOR[1]

    def winfo_width(self) -> int:
        return self.size[0]

    def winfo_height(self) -> int:
        return self.size[1]

    winfo_screenwidth = win_width
    winfo_screenheight = win_height
