"""A turtle window's clicks, keys and timers."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING

import _hitlab_live as live
import _hitlab_loops as loops
import _hitlab_tk as tk
import recorder
from _hitlab_wire import Input

if TYPE_CHECKING:
    from _turtle_canvas import Canvas, Item

# By the kind of input, and then the button or the key; "" is any key.
Handlers = dict[tuple[str, str], list[Callable[..., object]]]

HEARD_AS = {"click": "click", "drag": "drag", "release": "drag", "press": "key", "lift": "key"}
KEYS = ("Up", "Down", "Left", "Right", "Return", "Escape", "BackSpace", "Tab", "Delete", "space")
NOT_KEYS = {key.lower() for key in KEYS} | {"enter", "esc", "spacebar", "shift", "ctrl", "alt"}
DEEPEST_HANDLER = 50  # within others that call update()
DEEPEST_TIMER = 2
NO_HANDLERS = "It waits for a click or a key in its window, which the tests do not give."
NOT_LISTENING = "It has keys but never calls listen(), so the real window ignores them too."


def checked_key(key: object) -> str:
    """Tk knows thousands of names, so only a slip for a common one is refused."""
    name = str(key)
    if name not in KEYS and name.lower() in NOT_KEYS:
        raise tk.TclError(f'bad event type or keysym "{name}"')
    return name


def bind(
    handlers: Handlers, kind: str, name: object, fun: Callable[..., object] | None, add: object
) -> None:
    key = (kind, str(name))
    if fun is None:
        handlers.pop(key, None)
    else:
        handlers[key] = [*handlers.get(key, []), fun] if add else [fun]


class Events:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.handlers: Handlers = {}
        self.clickable: list[Item] = []
        self.held: Item | None = None
        self.timers: list[tuple[float, int, Callable[[], object]]] = []  # a heap
        self.timer_numbers = itertools.count()
        self.is_listening = False
        self.closes_on_click = False
        self.heard_until = 0.0
        self.depth = self.timer_depth = 0

    def add_timer(self, fun: Callable[[], object], milliseconds: float) -> None:
        due = recorder.run.seconds + (max(1, milliseconds) / 1000 if milliseconds else live.TICK)
        heapq.heappush(self.timers, (round(due, 9), next(self.timer_numbers), fun))

    def hears(self) -> list[str]:
        if self.depth >= DEEPEST_HANDLER:
            return []
        tables = (self.handlers, *(item.handlers for item in self.clickable))
        heard = {HEARD_AS[kind] for handlers in tables for kind, _ in handlers}
        buttons = {name for each in tables for kind, name in each if HEARD_AS[kind] != "key"}
        heard |= {"other_buttons"} if buttons - {"1"} else set()
        return sorted(heard | {"click"} if "drag" in heard or self.closes_on_click else heard)

    def can_keys_steer(self) -> bool:
        """The program's own loop, that is: no handler and no timer is at work."""
        if not self.is_listening or self.depth > 0 or self.timer_depth > 0:
            return False
        return any(HEARD_AS[kind] == "key" for kind, _ in self.handlers)

    def call(self, handlers: Handlers, given: Input, *place: float) -> None:
        self.depth += 1
        try:
            any_key = handlers.get((given.kind, ""), [])
            for fun in handlers.get((given.kind, given.name), any_key):
                fun(*place)
        finally:
            self.depth -= 1

    def deliver(self, given: Input) -> None:
        if HEARD_AS.get(given.kind) == "key":
            if self.is_listening:
                self.call(self.handlers, given)
            else:
                recorder.run.notes.add(NOT_LISTENING)
            return
        place = self.canvas.place_at(given.x, given.y)
        if given.kind == "click":
            under = [item for item in self.clickable if item.contains(*place, self.canvas.scale)]
            self.held = max(under, key=lambda item: item.layer, default=None)
        if self.held is not None:
            self.call(self.held.handlers, given, *place)
        if self.closes_on_click and (given.kind, given.name) == ("click", "1"):
            self.come_to_an_end()
        else:
            self.call(self.handlers, given, *place)

    def come_to_an_end(self) -> None:
        """What follows done() runs only when somebody closes the window."""
        live.end_at_its_window()
        self.canvas.is_closed = True

    def run_timers(self) -> None:
        self.timer_depth += 1
        try:
            while self.timers and self.timers[0][0] <= recorder.run.seconds:
                if self.timer_depth > DEEPEST_TIMER or self.canvas.is_closed:
                    break
                heapq.heappop(self.timers)[2]()
        finally:
            self.timer_depth -= 1

    def catch_up(self, given: Input | None = None) -> None:
        """Handles what has come by now, as Tk does whenever its window is refreshed."""
        if given is None and self.heard_until == recorder.run.seconds:
            return
        self.heard_until = recorder.run.seconds
        while given := given or live.wait(self.hears(), recorder.run.seconds):
            self.deliver(given)
            given = None
        self.run_timers()

    def poll(self, name: str) -> None:
        hears = self.hears()
        given = live.poll(name, hears)
        if hears and given is None:
            self.heard_until = recorder.run.seconds
            self.run_timers()
        else:
            self.catch_up(given)

    def has_handlers(self) -> bool:
        return bool(self.handlers) or any(item.handlers for item in self.clickable)

    def loop_in_a_test(self) -> None:
        while self.timers and not self.canvas.is_closed:
            if loops.is_hasty:
                loops.count_turn(0, loops.TURNS_OF_ANY_LOOP)
            due, _, fun = heapq.heappop(self.timers)
            recorder.pass_time(max(due - recorder.run.seconds, 0))
            fun()
        if not self.canvas.is_closed:
            if self.has_handlers():
                recorder.run.doubt = NO_HANDLERS
            recorder.end()

    def loop(self) -> None:
        """Until the window is closed. With nothing to handle, the program is at its end."""
        if not live.is_on():
            self.loop_in_a_test()
        while not self.canvas.is_closed:
            if not self.has_handlers() and not self.timers:
                self.come_to_an_end()
                return
            hears = self.hears()
            given = live.wait(hears, self.timers[0][0]) if self.timers else live.rest(hears)
            if given is not None:
                self.deliver(given)
            outer_depth, self.timer_depth = self.timer_depth, 0  # a timer may have begun this loop
            self.run_timers()
            self.timer_depth = outer_depth
