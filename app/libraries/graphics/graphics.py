"""Stands in for John Zelle's graphics.py: it opens no window, and records what is drawn.

It is written from that library's documented interface, so the names and errors are that library's.
"""

from __future__ import annotations

import os
import sys
import time
from typing import NoReturn

import _graphics_shapes
import _graphics_window
import recorder
from _graphics_entry import Entry
from _graphics_image import Image
from _graphics_shapes import (
    Circle,
    GraphicsError,
    GraphicsObject,
    Line,
    Oval,
    Point,
    Polygon,
    Rectangle,
    Text,
)
from _graphics_window import GraphWin, update

__version__ = "5.0"

# What a star import of the real one brings, and no more: a forgotten import must stay an error.
__all__ = ["GraphWin", "GraphicsError", "GraphicsObject", "color_rgb", "update"]
__all__ += ["Point", "Line", "Circle", "Oval", "Rectangle", "Polygon", "Text", "Entry", "Image"]
__all__ += ["time", "os", "sys", "tk"]


class _NoTk:
    def __getattr__(self, name: str) -> NoReturn:
        recorder.unsupported(f"tk.{name}")


tk = _NoTk()


def color_rgb(r: int, g: int, b: int) -> str:
    return "#%02x%02x%02x" % (r, g, b)  # noqa: UP031  # a decimal raises the real TypeError


def _reset() -> None:
    _graphics_window.reset()
    _graphics_shapes.restart_ids()
