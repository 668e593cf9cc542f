"""Python's own turtle module, on a canvas that records in Tk's place. It opens no window."""

import sys

import _turtle_pen
import _turtle_screen
from _turtle_real import real


def _reset() -> None:
    _turtle_screen.reset()
    _turtle_pen.reset()


_turtle_screen.install()
_turtle_pen.install()
real._reset = _reset
sys.modules[__name__] = real
