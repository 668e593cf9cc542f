"""Stands in for Python's turtle module: it opens no window, and records what is drawn and asked."""

from __future__ import annotations

from typing import Any, Callable, NoReturn

import _turtle_screen
import recorder
from _turtle_geometry import Vec2D
from _turtle_pen import RawTurtle, Turtle
from _turtle_screen import Screen, Terminator, TurtleGraphicsError, _Screen  # noqa: F401

# What some version of the real module has and this one does not follow. Using one ends the run as
# unsupported, which is not the student's fault.
_LACKING_IN_A_TURTLE = """begin_poly end_poly fill get_poly get_shapepoly onclick ondrag onrelease
    pen poly settiltangle shapetransform shearfactor tilt tiltangle undo undobufferentries"""
_LACKING_IN_THE_SCREEN = """bgpic getcanvas no_animation onclick onkey onkeypress onkeyrelease
    onscreenclick ontimer save"""
_LACKING_EXPORTS = "ScrolledCanvas Shape TurtleScreen write_docstringdict"
_LACKING_INSIDE = """Canvas TK TNavigator TPen Tbuffer TurtleScreenBase config_dict contextmanager
    deepcopy getmethparlist inspect isfile join math Path read_docstrings readconfig simpledialog
    split sys time types warnings"""

Pen = Turtle
RawPen = RawTurtle
__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "Terminator", "Turtle", "Vec2D", "done"]


def done() -> NoReturn:
    recorder.end()


def _reset() -> None:
    _Screen._current = None


def _unnamed_turtle() -> RawTurtle:
    screen = Screen()
    if screen._unnamed_turtle is None:
        screen._unnamed_turtle = Turtle()
    return screen._unnamed_turtle


def _as_function(owner: Callable[[], object], method: Callable[..., object]) -> Callable[..., Any]:
    return lambda *arguments, **options: method(owner(), *arguments, **options)


def _export_methods() -> None:
    """Each method is also a function. Where both classes have a name, the turtle's wins."""
    functions: dict[str, object] = {
        name: _turtle_screen.lacking(name) for name in _LACKING_EXPORTS.split()
    }
    for kind, owner, lacks in (
        (_Screen, Screen, _LACKING_IN_THE_SCREEN),
        (RawTurtle, _unnamed_turtle, _LACKING_IN_A_TURTLE),
    ):
        for name in lacks.split():
            setattr(kind, name, _turtle_screen.lacking(name))
        for name in dir(kind):
            if not name.startswith("_"):
                functions[name] = _as_function(owner, getattr(kind, name))
    globals().update(functions)
    __all__.extend(functions)


def __getattr__(name: str) -> NoReturn:
    if name in _LACKING_INSIDE.split() or (name.startswith("_") and not name.startswith("__")):
        recorder.unsupported("turtle." + name)
    raise AttributeError(f"module 'turtle' has no attribute '{name}'")


_export_methods()
