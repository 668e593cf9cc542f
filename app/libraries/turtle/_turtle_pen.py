"""Records what a real turtle draws, a stroke for each move, and skips the frames in between."""

from __future__ import annotations

import math
import sys
import types
from collections.abc import Callable
from typing import Any

import _hitlab_live as live
import _hitlab_tk as tk
import _hitlab_values as values
import recorder
from _turtle_canvas import Canvas, DrawnTurtle, Item, Place
from _turtle_real import real, take_methods

FEW_ITEMS = 100
NOT_UPDATED = (
    "It turns the animation off with tracer(0), and draws after its last update(). "
    "The real window may not show those lines."
)

# The real methods, which ours go on to call.
theirs = types.SimpleNamespace(**{**vars(real.TNavigator), **vars(real.RawTurtle)})

# Drawing a turtle at each move would double the work, so that waits until somebody can see it.
# Each waiting turtle has its layer and the line that moved it. A program's turtle may not hash.
undrawn_turtles: dict[int, tuple[Any, int, int]] = {}
arcs: dict[int, Arc] = {}  # for each turtle that is in the middle of a circle()
dotting: set[int] = set()
hurried: list[tuple[Any, int]] = []  # a turtle whose speed is 0 for one move, and its own speed


class Arc:
    def __init__(self, shape: int) -> None:
        self.shape = shape
        self.points: list[float] = []
        self.item: Item | None = None


class OwnItems(list[int]):
    """A turtle's items. The real module copies them for undo() at each move, which makes a long
    drawing slower and slower. It only needs to know which are new, and newer ones are larger."""

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice) and index.start is index.stop is None:
            return range(list.__getitem__(self, -1) + 1 if self else 0)
        return super().__getitem__(index)


def draws(turtle: Any) -> bool:
    return bool(turtle._drawing and turtle._pencolor)


def record_path(turtle: Any, item: Item, shape: int, points: list[float]) -> None:
    if not draws(turtle):
        # It may be a shot, and the timeline shows it. Only the latest stands in the record.
        if recorder.run.replies_given > 0 or recorder.run.describe is not None:
            shape = turtle.drawingLineItem
            recorder.drew(shape, "line", points, colour="none")
        return
    colour = tk.ink(turtle._pencolor)
    width = tk.checked_width(turtle._pensize)
    look: dict[str, object] = {"layer": item.layer, "width": width, "round": True}
    if id(turtle) in dotting:
        radius = width / 2 / abs(turtle.screen.xscale)
        look["width"] = 0
        recorder.drew(shape, "circle", points[:2], radius, "", colour, turtle._pencolor, look)
    else:
        recorder.drew(shape, "line", points, 0, "", colour, "", look)


def record_move(turtle: Any, start: Place, end: Place, shape: int) -> None:
    """While a move is on its way, each call takes the place of the one before."""
    if (item := turtle.screen.cv.items.get(turtle.currentLineItem)) is None:
        return
    points = [float(start[0]), float(start[1]), float(end[0]), float(end[1])]
    if (arc := arcs.get(id(turtle))) is not None:
        arc.item = arc.item or item
        arc.points = (arc.points or points[:2]) + points[2:]
        if live.is_paced():
            record_path(turtle, arc.item, arc.shape, arc.points)
    else:
        record_path(turtle, item, shape, points)


def glide(turtle: Any, start: Any, end: Place, shape: int) -> None:
    """The frames before a move's last, at the real module's pace."""
    screen, way = turtle.screen, end - start
    pixels = math.hypot(way[0] * screen.xscale, way[1] * screen.yscale)
    hops = 1 + int(pixels / (3 * 1.1**turtle._speed * turtle._speed))
    for hop in range(1, hops):
        turtle._position = start + way * (hop / hops)
        if id(turtle) not in arcs:
            record_move(turtle, start, turtle._position, shape)
        turtle._update()
    turtle._position = start


def give_the_speed_back() -> None:
    while hurried:
        turtle, speed = hurried.pop()
        turtle._speed = speed


def at_once(method: Callable[[Any, Any], None], turtle: Any, argument: object) -> None:
    """Calls a real method with no frames in between."""
    if not turtle._speed or turtle.screen._tracing != 1:
        method(turtle, argument)
        return
    hurried.append((turtle, turtle._speed))
    turtle._speed = 0
    try:
        method(turtle, argument)
    finally:
        give_the_speed_back()


def draw_turtles(same_step: bool = False) -> None:
    if not undrawn_turtles:
        return
    order, waiting = list(undrawn_turtles), list(undrawn_turtles.values())
    undrawn_turtles.clear()
    screen = waiting[-1][0].screen
    canvas: Canvas = screen.cv
    # If these turtles are on top already, one that stands still need not be recorded again.
    keep_their_layers = order == canvas.turtles_on_top
    canvas.has_pending_step = not same_step
    was = screen._tracing, screen._updatecounter
    screen._tracing, screen._updatecounter = 1, 0
    try:
        for turtle, layer, line in waiting:
            canvas.turtle = DrawnTurtle(None if keep_their_layers else layer, line)
            theirs._drawturtle(turtle)
    finally:
        screen._tracing, screen._updatecounter = was
        canvas.turtle = None
    canvas.turtles_on_top = order if canvas.newest_layer < waiting[0][1] else []


def note_what_is_not_shown() -> None:
    screen = real.Turtle._screen
    if screen is not None and screen._tracing == 0:
        for turtle in screen.turtles():
            line = turtle.currentLine
            if len(line) > 1 and line != screen._pointlist(turtle.currentLineItem):
                recorder.run.notes.add(NOT_UPDATED)


class Pen:
    def _goto(self: Any, end: Place) -> None:
        start, canvas = self._position, self.screen.cv
        math.hypot(end[0] - start[0], end[1] - start[1])  # raises TypeError unless both are numbers
        live.count_move()
        if canvas.events.can_keys_steer():
            live.count_move_of_a_game()
        arc = arcs.get(id(self))
        shape = next(canvas.numbers) if arc is None else 0 if arc.points else arc.shape
        if self._drawing and self.currentLineItem in canvas.items:
            canvas.items[self.currentLineItem].shapes.append(shape if draws(self) else 0)
        if self._speed and self.screen._tracing == 1 and live.is_paced():
            glide(self, start, end, shape)
        self._position = end  # so that the step's variables show it where the stroke ends
        record_move(self, start, end, shape)
        self._position = start

        if type(self.items) is list and len(self.items) > FEW_ITEMS:
            self.items = OwnItems(self.items)
        at_once(theirs._goto, self, end)
        if undrawn_turtles and arc is None and recorder.run.describe is not None:
            draw_turtles(same_step=True)

    def _undogoto(self: Any, entry: Any) -> None:
        (was_drawing, *_), (line_item, *_) = entry[2:]
        item = self.screen.cv.items.get(line_item)
        if was_drawing and item is not None and item.shapes and (shape := item.shapes.pop()):
            recorder.erased(shape)
        at_once(theirs._undogoto, self, entry)

    def _rotate(self: Any, angle: float) -> None:
        if live.is_paced():
            theirs._rotate(self, angle)
        else:
            at_once(theirs._rotate, self, angle)

    def _update(self: Any) -> None:
        if self.screen._tracing != 0:
            give_the_speed_back()  # a handler may run now
            theirs._update(self)

    def _drawturtle(self: Any) -> None:
        screen = self.screen
        undrawn_turtles.pop(id(self), None)
        if self._shown and screen._updatecounter == 0 and screen._tracing > 0:
            is_traced = recorder.run.describe is not None
            line = recorder.line_of(sys._getframe(1)) if is_traced else 0
            undrawn_turtles[id(self)] = (self, next(screen.cv.numbers), line)
        else:
            screen.cv.has_pending_step = True
            theirs._drawturtle(self)

    def _clear(self: Any) -> None:
        self.screen.cv.has_pending_step = True
        theirs._clear(self)

    def _clearstamp(self: Any, stampid: object) -> None:
        self.screen.cv.has_pending_step = True
        theirs._clearstamp(self, stampid)

    def undo(self: Any) -> None:
        self.screen.cv.has_pending_step = True
        theirs.undo(self)

    def circle(
        self: Any, radius: float, extent: float | None = None, steps: int | None = None
    ) -> None:
        screen, tracing = self.screen, self.screen._tracing
        arcs[id(self)] = arc = Arc(next(screen.cv.numbers))
        screen._tracing = tracing if live.is_paced() else 0
        try:
            theirs.circle(self, radius, extent, steps)
        finally:
            arcs.pop(id(self), None)
            screen._tracing = tracing
        if arc.item is not None and not live.is_paced():
            record_path(self, arc.item, arc.shape, arc.points)
            self._update()
            if recorder.run.describe is not None:
                draw_turtles(same_step=True)

    def dot(self: Any, size: Any = None, *color: Any) -> None:
        dotting.add(id(self))
        try:
            theirs.dot(self, size, *color)
        finally:
            dotting.discard(id(self))
        if recorder.run.describe is not None:
            draw_turtles(same_step=True)


def described(turtle: Any) -> str:
    fields = object.__getattribute__(turtle, "__dict__")
    if "_angleOrient" not in fields or "_orient" not in fields:
        return "a turtle that was never set up"
    x, y = (round(float(each), 2) + 0.0 for each in fields["_position"])
    return f"turtle at ({x:g}, {y:g}), heading {round(theirs.heading(turtle), 2):g}"


def install() -> None:
    take_methods(Pen, real.RawTurtle)
    values.describers[real.RawTurtle] = described
    values.describers[real.Vec2D] = repr
    values.describers[real.TurtleScreen] = lambda screen: "the screen"


def reset() -> None:
    undrawn_turtles.clear()
    arcs.clear()
    recorder.run.before_waiting.append(draw_turtles)
    recorder.run.before_ending.append(note_what_is_not_shown)
