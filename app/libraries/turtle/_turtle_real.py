"""Loads this Python's own turtle.py, with a few empty classes where it expects Tk."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
import types
from typing import Any

import _hitlab_tk as tk

NO_TURTLE = (
    "this computer's Python has no turtle module. Install python3-tk (Debian, Ubuntu) or "
    "python3-tkinter (Fedora), or Python from python.org"
)


def load() -> Any:
    spec = importlib.machinery.PathFinder.find_spec("turtle", [os.path.dirname(os.__file__)])
    if spec is None or spec.loader is None:
        raise ImportError(NO_TURTLE)
    no_tk = types.ModuleType("tkinter")
    vars(no_tk).update({name: type(name, (), {}) for name in ("Canvas", "Frame", "Tk")})
    vars(no_tk).update(TclError=tk.TclError, PhotoImage=tk.Picture, simpledialog=None)
    module = importlib.util.module_from_spec(spec)
    sys.modules["tkinter"] = no_tk
    try:
        spec.loader.exec_module(module)
    finally:
        del sys.modules["tkinter"]
    return module


real = load()


def take_methods(ours: type, theirs: type) -> None:
    """Puts each function of our class in the place of the real one with its name."""
    for name, method in vars(ours).items():
        if not name.startswith("__"):
            setattr(theirs, name, method)
