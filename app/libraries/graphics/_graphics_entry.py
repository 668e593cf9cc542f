"""The box of graphics.py that a person types into."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import _hitlab_live as live
import _hitlab_tk as tk
import recorder
from _graphics_shapes import Point, _Written
from _hitlab_wire import Input

if TYPE_CHECKING:
    from _graphics_window import GraphWin

LETTER_WIDTH = 0.75  # pixels for each point of the font
LETTER_HEIGHT = 1.55
PADDING = 5  # pixels
ABOVE_ALL = 1 << 30  # it is a window of its own, so nothing is drawn over it


class Entry(_Written):
    _pen = "colour"

    def __init__(self, p: Point, width: int) -> None:
        super().__init__(p, "")
        self.width = width
        self.config.update(fill="gray", colour="black")
        self._has_focus = False

    def __repr__(self) -> str:
        return f"Entry({self.anchor}, {self.width})"

    def __getattr__(self, name: str) -> NoReturn:
        tk.refuse_attribute(self, name, tks_own=("entry", "text"))

    def _size(self) -> tuple[float, float]:
        points = float(self.config["font"][1])
        return int(self.width) * points * LETTER_WIDTH + PADDING, points * LETTER_HEIGHT + PADDING

    def _described(self) -> dict[str, Any]:
        described = super()._described()
        described["fill"] = tk.checked_colour(self.config["fill"])
        described["look"].update(field=self._size(), caret=self._has_focus, layer=ABOVE_ALL)
        return described

    def _record(self) -> None:
        if live.is_on():  # nobody types into it in a test
            super()._record()

    def _take_the_focus(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry._has_focus != (entry is self):
                entry._has_focus = entry is self
                entry._record()

    def _is_under(self, click: Input) -> bool:
        assert self.canvas is not None
        x, y = self.canvas.toScreen(self.anchor.x, self.anchor.y)
        width, height = self._size()
        return 2 * abs(click.x - x) <= width and 2 * abs(click.y - y) <= height

    def _take(self, given: Input, entries: Sequence[Entry]) -> bool:
        """Gives whether the input was meant for this box."""
        if given.kind == "click":
            if self._is_under(given):
                self._take_the_focus(entries)
            return self._is_under(given)
        if not self._has_focus or given.kind not in ("type", "press"):
            return False
        text = self.config["text"]
        if given.kind == "type":
            self.setText(given.text)
        elif given.name == "Tab":
            entries[(entries.index(self) + 1) % len(entries)]._take_the_focus(entries)
        elif given.name == "BackSpace" or given.text:
            self.setText(text[:-1] if given.name == "BackSpace" else text + given.text)
        return True

    def draw(self, graphwin: GraphWin) -> Entry:
        super().draw(graphwin)
        if live.is_on():
            graphwin._entries.append(self)
            self._take_the_focus(graphwin._entries)  # as the real one does
        return self

    def undraw(self) -> None:
        if self.canvas is not None and self in self.canvas._entries:
            entries = self.canvas._entries
            entries.remove(self)
            if self._has_focus and entries:
                entries[-1]._take_the_focus(entries)
        self._has_focus = False
        super().undraw()

    def setText(self, text: object) -> None:
        super().setText(str(text))

    def getText(self) -> str:
        if not live.is_on() and not self.config["text"]:
            recorder.unsupported("typing into an Entry in a test")
        if live.is_on() and self.canvas is not None and not self.canvas.closed:
            self.canvas._poll(f"getText {self.id} {recorder.line_of(sys._getframe(1))}")
        return str(self.config["text"])
