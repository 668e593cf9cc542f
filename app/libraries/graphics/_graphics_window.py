"""The window of graphics.py, with its clicks and keys."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NoReturn

import _graphics_image
import _hitlab_clock as clock
import _hitlab_live as live
import _hitlab_tk as tk
import _hitlab_values as values
import recorder
from _graphics_entry import Entry
from _graphics_shapes import GraphicsError, GraphicsObject, Point, next_id
from _hitlab_wire import Input

USUAL_BACKGROUND = "#d9d9d9"  # Tk's on X11; it is a paler grey on Windows
POLLS_BEFORE_A_CLICK = 3  # in a test: one or two may only be meant to throw an old click away
SECONDS_OF_A_POLL = 0.02  # in a test that polls in real time
SECONDS_BEFORE_GIVING_UP = 12  # in such a test, after its last click
MOST_IDLE_TURNS = 2000  # in a test
# The real window is a Tk canvas too. Any other unknown name is the program's own slip.
TK_NAMES = (
    *("after", "bbox", "bind", "canvas", "cget", "config", "coords", "create_", "destroy", "find"),
    *("focus", "grid", "item", "lift", "lower", "mouse", "move", "pack", "place", "postscript"),
    *("quit", "tag", "tk", "trans", "unbind", "wait_", "winfo_"),
)

newest: GraphWin | None = None
idle_turns = 0
idle_since: object = None
last_update = 0.0


def reset() -> None:
    global newest, idle_since, last_update
    newest, idle_since, last_update = None, None, 0.0
    _graphics_image.reset()


def count_idle_turn(name: str) -> None:
    """No test closes the window or presses a key, so a loop that waits for that would never end."""
    global idle_turns, idle_since
    activity = (recorder.run.replies_given, recorder.run.output, clock.reads)
    idle_turns = idle_turns + 1 if activity == idle_since else 1
    idle_since = activity
    if idle_turns > MOST_IDLE_TURNS:
        if name == "checkKey":
            recorder.run.doubt = "It waits for a key, which the tests do not press."
        recorder.end("stays_open")


def update(rate: float | None = None) -> None:
    global last_update
    if rate and last_update + 1 / rate > recorder.run.seconds:
        clock.sleep(last_update + 1 / rate - recorder.run.seconds)
    last_update = recorder.run.seconds if rate else last_update
    if newest is not None:
        newest._poll("update")


class Frame:
    """What the real window has as its `master`."""

    def __init__(self, window: GraphWin) -> None:
        self._window = window

    def title(self, title: object) -> None:
        self._window._title = str(title)
        self._window._record()

    def geometry(self, place: str) -> None:
        if not place.startswith(("+", "-")):
            recorder.unsupported("a change of the window's size")

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name not in ("attributes", "focus_force", "iconbitmap", "lift", "resizable"):
            recorder.unsupported(f"GraphWin.master.{name}")
        return lambda *arguments, **options: None


class GraphWin:
    def __init__(
        self,
        title: str = "Graphics Window",
        width: float = 200,
        height: float = 200,
        autoflush: bool = True,
    ) -> None:
        global newest
        assert isinstance(title, str), "Title must be a string"
        recorder.claim_the_window("graphics")
        if newest is not None and not newest.closed:
            recorder.unsupported("two windows at once")
        if newest is not None:
            recorder.erased()
        self.width, self.height = int(tk.checked_width(width)), int(tk.checked_width(height))
        self.autoflush = autoflush
        self.closed: bool = False
        self.items: list[GraphicsObject] = []
        self.master = Frame(self)
        self.lastKey = ""
        self._title = title
        self._background = USUAL_BACKGROUND
        self._origin = (0.0, 0.0)
        self._scale = (1.0, 1.0)
        self._polls = 0
        self._last_poll = 0.0
        self._unread_click: recorder.Reply | None = None
        self._click_handler: Callable[[Point], object] | None = None
        self._entries: list[Entry] = []
        newest = self
        self._record()

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith(TK_NAMES):
            recorder.unsupported(f"GraphWin.{name}")
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

    def __repr__(self) -> str:
        if self.closed:
            return "<Closed GraphWin>"
        return f"GraphWin('{self._title}', {self.width}, {self.height})"

    def _record(self) -> None:
        size = (self.width, self.height)
        recorder.opened(self._title, size, (*self._origin, *self.toWorld(*size)), self._background)

    def _must_be_open(self, complaint: str = "window is closed") -> None:
        if self.closed:
            raise GraphicsError(complaint)

    def _changed(self, shape: GraphicsObject) -> None:
        """The real window shows each change, so an endless loop of them is an animation."""
        if self.autoflush and live.is_paced():
            self._poll(f"change {recorder.line_of(sys._getframe(1))} {shape.id}")
        elif self.autoflush:
            live.count_refresh()
            live.count_move()

    def _hears(self, *wanted: str) -> list[str]:
        heard = set(wanted) | ({"click", "key", "type"} if self._entries else set())
        others = (heard | {"click"} if self._click_handler else heard) - set(wanted)
        return [*wanted, *sorted(others)]

    def _take(self, given: Input) -> None:
        if given.kind == "press":
            self.lastKey = given.name
        is_for_an_entry = any(entry._take(given, self._entries) for entry in list(self._entries))
        if (given.kind, given.name) == ("click", "1") and not is_for_an_entry:
            self._unread_click = given.as_reply()
            if self._click_handler is not None:
                self._click_handler(Point(given.x, given.y))

    def _poll(self, name: str, *wanted: str) -> None:
        if given := live.poll(name, self._hears(*wanted)):
            self._take(given)
        elif name in ("isClosed", "checkKey") and not live.is_on():
            count_idle_turn(name)

    def _wait_for(self, wants: str, has_come: Callable[[], object]) -> None:
        recorder.asked("", wants)
        while not has_come():
            self._must_be_open(f"get{'Mouse' if wants == 'click' else 'Key'} in closed window")
            if given := live.wait(self._hears(wants, "fresh"), None):
                self._take(given)

    def _read_click(self) -> Point | None:
        click, self._unread_click = self._unread_click, None
        if click is None:
            return None
        self._polls = 0
        x, y = self.toWorld(click.x, click.y)
        return Point(round(x, 12), round(y, 12)) if live.is_on() else Point(x, y)

    def getMouse(self) -> Point | None:
        self._must_be_open("getMouse in closed window")
        if live.is_on():
            self._unread_click = None
            self._wait_for("click", lambda: self._unread_click)
        else:
            self._unread_click = self._unread_click or recorder.ask("getMouse", "click")
        return self._read_click()

    def checkMouse(self) -> Point | None:
        self._must_be_open("checkMouse in closed window")
        if live.is_on():
            self._poll("checkMouse", "click")
        elif self._unread_click is None:
            self._poll_in_a_test()
            return None  # the click comes one poll after the clock moves, so the loop sees that
        return self._read_click()

    def _poll_in_a_test(self) -> None:
        run = recorder.run
        self._polls += 1
        is_busy = run.seconds == self._last_poll  # it has not slept since the last poll
        idle = run.seconds_idle
        if not run.polls_in_real_time:
            is_due = self._polls >= POLLS_BEFORE_A_CLICK
        else:
            run.seconds += SECONDS_OF_A_POLL if is_busy else 0
            times = [reply.seconds for reply in run.replies]
            times.append(max(times, default=0) + SECONDS_BEFORE_GIVING_UP)
            is_due = run.seconds >= times[run.replies_given]
        if is_due:
            self._unread_click = recorder.ask("checkMouse", "click")
        run.seconds_idle = idle if is_busy else run.seconds_idle
        self._last_poll = run.seconds

    def getKey(self) -> str:
        self._must_be_open("getKey in closed window")
        if not live.is_on():
            return recorder.ask("getKey").text or "Return"
        self.lastKey = ""
        self._wait_for("key", lambda: self.lastKey)
        key, self.lastKey = self.lastKey, ""
        return key

    def checkKey(self) -> str:
        self._must_be_open("checkKey in closed window")
        self._poll("checkKey", "key")
        key, self.lastKey = self.lastKey, ""
        return key

    def setMouseHandler(self, func: Callable[[Point], object] | None) -> None:
        if not live.is_on():
            recorder.unsupported("a handler of clicks in a test")
        self._click_handler = func

    def mainloop(self) -> None:
        while not self.closed:
            if not self._hears():
                recorder.end("finished" if live.is_on() else "stays_open")
            if given := live.rest(self._hears()):
                self._take(given)

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._scale = (float(x2 - x1) / (self.width - 1), float(y1 - y2) / (self.height - 1))
        self._origin = (float(x1), float(y2))
        self._record()

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        return x * self._scale[0] + self._origin[0], y * self._scale[1] + self._origin[1]

    def toScreen(self, x: float, y: float) -> tuple[int, int]:
        left, top = self._origin
        return int((x - left) / self._scale[0] + 0.5), int((y - top) / self._scale[1] + 0.5)

    def setBackground(self, color: str) -> None:
        self._must_be_open()
        self._background = tk.checked_colour(color) or self._background
        self._record()

    def plot(self, x: float, y: float, color: str = "black") -> None:
        self._must_be_open()
        place = (float(x), float(y))
        recorder.drew(next_id(), "circle", place, colour=tk.checked_colour(color) or "none")

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        self.plot(*self.toWorld(x, y), color)

    def addItem(self, item: GraphicsObject) -> None:
        self.items.append(item)

    def delItem(self, item: GraphicsObject) -> None:
        self.items.remove(item)

    def delete(self, what: Any) -> None:
        """Tk's own. An object that it removes still counts as drawn."""
        recorder.erased(None if what == "all" else what if isinstance(what, int) else 0)
        for item in self.items:
            item._is_deleted = item._is_deleted or what in ("all", item.id)

    def redraw(self) -> None:
        for item in self.items[:]:
            item.undraw()
            item.draw(self)

    def close(self) -> None:
        recorder.run.finish_drawing()
        self.closed = True

    def isClosed(self) -> bool:
        if not self.closed:
            self._poll("isClosed")
        return self.closed

    def isOpen(self) -> bool:
        return not self.isClosed()

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def flush(self) -> None:
        self._must_be_open()
        self._poll("update")

    def update(self) -> None:
        self._poll("update")

    update_idletasks = update


values.describers[GraphWin] = lambda window: "the window"
