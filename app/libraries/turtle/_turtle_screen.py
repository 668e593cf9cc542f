"""The turtle module's TurtleScreenBase, which is all that it needs of a graphics toolkit."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any

import _hitlab_clock as clock
import _hitlab_live as live
import _hitlab_loops as loops
import _hitlab_tk as tk
import recorder
from _turtle_canvas import USUAL_SIZE, WORLD_MARGIN, Canvas, Place
from _turtle_events import bind, checked_key
from _turtle_real import real, take_methods

Handler = Callable[..., object]

ANCHORS = {"left": "bottom_left", "center": "bottom", "right": "bottom_right"}
SHARES_TO_THE_RIGHT = {"left": 1.0, "center": 0.5, "right": 0.0}
LETTER_WIDTH = 0.7  # pixels for each point of a font; the real one depends on the system's fonts
KEEPS_IT_OPEN = {"done", "mainloop", "exitonclick"}
CLOSES_AT_ONCE = (
    "It ends without turtle.done(). Started from a terminal or by a double click, its window "
    "closes at once."
)

real_update = real.TurtleScreen.update
real_tracer = real.TurtleScreen.tracer
blank = tk.Picture(0, 0)
newest: Canvas | None = None


def ask_in_a_dialog(title: object, prompt: object, *limits: Any) -> str:
    question = f"{title}: {prompt}"
    question += " " if live.is_on() and not question.endswith(" ") else ""
    return recorder.ask(question, "number" if limits else "text", *limits).text


class ScreenBase:
    cv: Canvas
    xscale: float
    yscale: float
    _mode: str

    @staticmethod
    def _blankimage() -> tk.Picture:
        return blank

    @staticmethod
    def _image(filename: str) -> tk.Picture:
        return tk.Picture.from_file(filename)

    def _createpoly(self) -> int:
        return self.cv.create("polygon")

    def _createline(self) -> int:
        return self.cv.create("line")

    def _createimage(self, image: object) -> int:
        return self.cv.create("image")

    def _drawpoly(
        self,
        polyitem: int,
        coordlist: Sequence[Place],
        fill: str | None = None,
        outline: str | None = None,
        width: float | None = None,
        top: bool = False,
    ) -> None:
        if (item := self.cv.items.get(polyitem)) is None:  # Tk ignores one that was deleted
            return
        item.places = list(coordlist)
        item.fill = item.fill if fill is None else tk.checked_colour(fill)
        item.outline = item.outline if outline is None else tk.checked_colour(outline)
        item.width = item.width if width is None else tk.checked_width(width)
        if top:
            turtle = self.cv.turtle
            item.layer = self.cv.top_layer() if turtle is None else turtle.layer or item.layer
        if item.places and (item.fill or item.outline):
            self.cv.show(item, "polygon", tk.ink(item.outline), {"width": item.width})
        else:
            self.cv.hide(item)

    def _drawline(
        self,
        lineitem: int,
        coordlist: Sequence[Place] | None = None,
        fill: str | None = None,
        width: float | None = None,
        top: bool = False,
    ) -> None:
        """It records nothing: _turtle_pen records each stroke as it is made."""
        if (item := self.cv.items.get(lineitem)) is not None:
            if coordlist is not None:
                item.places = list(coordlist)
            if top:
                item.layer = self.cv.top_layer()

    def _drawimage(self, number: int, pos: Place, image: tk.Picture | str) -> None:
        if (item := self.cv.items.get(number)) is None:
            return
        item.places = [pos]
        if isinstance(image, tk.Picture) and image is not blank:
            item.picture = image
            self.cv.show(item, "image", "", image.look())
        else:
            self.cv.hide(item)

    def _setbgpic(self, number: int, image: tk.Picture | str) -> None:
        self.cv.items[number].layer = -1
        self.cv.has_pending_step = True
        self._drawimage(number, (0, 0), image)

    def _write(
        self, pos: Place, txt: str, align: str, font: object, pencolor: str
    ) -> tuple[int, float]:
        size, look = tk.read_font(font)
        look["anchor"] = ANCHORS[align]
        look["layer"] = number = self.cv.create("text")
        if txt:
            self.cv.items[number].shapes = [number]
            place = (float(pos[0]), float(pos[1]))
            recorder.drew(number, "text", place, size, txt, tk.ink(pencolor), look=look)
        width = max(map(len, txt.split("\n"))) * size * LETTER_WIDTH
        return number, pos[0] * self.xscale + round(SHARES_TO_THE_RIGHT[align] * width)

    def _delete(self, item: int | str) -> None:
        self.cv.delete(item)

    def _type(self, item: int) -> str | None:
        return self.cv.items[item].kind if item in self.cv.items else None

    def _pointlist(self, item: int) -> Sequence[Place]:
        return self.cv.items[item].places if item in self.cv.items else []

    def _update(self) -> None:
        if live.is_paced():
            self.cv.events.poll("refresh")
        elif live.is_on():
            live.count_refresh()
            self.cv.events.catch_up()

    def _delay(self, delay: float) -> None:
        if delay > 0 and live.is_paced():
            live.sleep(delay / 1000)

    def _iscolorstring(self, color: str) -> bool:
        return color in tk.COLOURS or tk.rgb_of(color) is not None

    def _bgcolor(self, color: str | None = None) -> str | None:
        if color is None:
            return self.cv.background
        self.cv.reset(bg=color)
        self._update()
        return None

    def _setscrollregion(self, left: float, top: float, right: float, bottom: float) -> None:
        if self._mode == "world":
            self.cv.scale = (self.xscale, self.yscale)
            across, up = left - WORLD_MARGIN, WORLD_MARGIN - top
            self.cv.world_corner = (across / self.xscale, up / self.yscale)
        else:
            self.cv.scale, self.cv.world_corner = (1.0, 1.0), None
        self.cv.announce()

    def _rescale(self, across: float, up: float) -> None:
        """Shapes keep their own coordinates, so there is nothing to do."""

    def _window_size(self) -> tuple[int, int]:
        return self.cv.size

    def _bind_item(self, kind: str, number: int, *binding: Any) -> None:
        if (item := self.cv.items.get(number)) is not None:
            bind(item.handlers, kind, *binding)
            if item not in self.cv.events.clickable:
                self.cv.events.clickable.append(item)

    def _onclick(self, item: int, fun: Handler | None, num: int = 1, add: object = None) -> None:
        self._bind_item("click", item, num, fun, add)

    def _onrelease(self, item: int, fun: Handler | None, num: int = 1, add: object = None) -> None:
        self._bind_item("release", item, num, fun, add)

    def _ondrag(self, item: int, fun: Handler | None, num: int = 1, add: object = None) -> None:
        self._bind_item("drag", item, num, fun, add)

    def _onscreenclick(self, fun: Handler | None, num: int = 1, add: object = None) -> None:
        bind(self.cv.events.handlers, "click", num, fun, add)

    def _onkeyrelease(self, fun: Handler | None, key: str) -> None:
        bind(self.cv.events.handlers, "lift", checked_key(key), fun, None)

    def _onkeypress(self, fun: Handler | None, key: str | None = None) -> None:
        bind(self.cv.events.handlers, "press", checked_key(key or ""), fun, None)

    def _listen(self) -> None:
        self.cv.events.is_listening = True

    def _ontimer(self, fun: Handler | None, t: float) -> None:
        if fun is None:  # as after ontimer(move(), 200), where Tk only sleeps
            clock.sleep(t / 1000)
        else:
            self.cv.events.add_timer(fun, t)

    def mainloop(self) -> None:
        self.cv.events.loop()

    def textinput(self, title: object, prompt: object) -> str:
        return ask_in_a_dialog(title, prompt)

    def numinput(
        self,
        title: object,
        prompt: object,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float:
        """The real dialog starts with `default`, and stays until it holds an allowed number."""
        while True:
            typed = ask_in_a_dialog(title, prompt, minval, maxval).strip()
            try:
                number = float(typed or str(default))
            except ValueError:
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number


def update(self: Any) -> None:
    """The program's own call is a poll. The module's own calls take no time."""
    real_update(self)
    recorder.run.finish_drawing()
    caller = sys._getframe(1)
    if caller.f_globals is not vars(real) or caller.f_code.co_name == "update":
        self.cv.events.poll("update")


def tracer(self: Any, n: int | None = None, delay: int | None = None) -> Any:
    """Once it is off, the turtles stay as they were last shown."""
    if n is not None and sys._getframe(1).f_code.co_name != "_tracer":  # circle() calls that
        recorder.run.finish_drawing()
    return real_tracer(self, n, delay)


def exitonclick(self: Any) -> None:
    self.onclick(None)
    self.cv.events.closes_on_click = True
    self.mainloop()


def open_window() -> Canvas:
    global newest
    if newest is not None:
        recorder.erased()
    recorder.claim_the_window("turtle")
    newest = Canvas()
    return newest


def note_a_window_that_closes() -> None:
    """For a test. A question or a pause after the last stroke leaves time to look."""
    if live.is_on() or newest is None or newest.is_closed or loops.names & KEEPS_IT_OPEN:
        return
    run = recorder.run
    for event in reversed(run.events):
        if event[1] in ("asked", "clock"):
            return
        if event[1] == "drew" and event[3] == "line" and run.seconds == run.seconds_recorded:
            run.notes.add(CLOSES_AT_ONCE)
            return


def install() -> None:
    take_methods(ScreenBase, real.TurtleScreenBase)
    real.TurtleScreen.update, real.TurtleScreen.tracer = update, tracer
    real._Screen.exitonclick = exitonclick
    real.ScrolledCanvas, real._Root = Canvas, open_window
    real._CFG["width"], real._CFG["height"] = USUAL_SIZE


def reset() -> None:
    global newest
    newest = None
    real.Turtle._pen = real.Turtle._screen = real._Screen._root = real._Screen._canvas = None
    real._Screen._title = real._CFG["title"]
    real.TurtleScreen._RUNNING = True
    real.RawTurtle.screens.clear()
    recorder.run.before_ending.append(note_a_window_that_closes)
