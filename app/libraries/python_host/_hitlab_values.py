"""A program's values in a few words. Looking at one must never run the program's own code."""

from __future__ import annotations

import itertools
import math
import types
from collections.abc import Callable, Iterable
from typing import Any

LONGEST_TEXT = 24
MOST_ITEMS = 5
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}"}
NOT_DATA = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)

# How a library's own objects are shown, and those of any class that is made from theirs.
describers: dict[type, Callable[[Any], str]] = {}


def number(value: float) -> str:
    """It is marked where it is rounded, so that 0.1 + 0.2 never reads as 0.3."""
    whole = repr(value)
    return whole if len(whole) <= 9 else f"\u2248{value:.6g}"


def text(value: str) -> str:
    words = repr(value[:LONGEST_TEXT])
    return words if len(value) <= LONGEST_TEXT else words + "..."


def listed(parts: Iterable[str], count: int) -> str:
    return ", ".join(itertools.islice(parts, MOST_ITEMS)) + (", ..." if count > MOST_ITEMS else "")


def in_words(value: Any, depth: int = 0) -> str:
    """Empty for a function, a class or a module."""
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 100 else "a very large number"
    if kind is float:
        return number(value)
    if kind is str:
        return text(value)
    if kind is bool or value is None:
        return repr(value)
    if issubclass(kind, NOT_DATA):
        return "..." if depth > 0 else ""
    for base in kind.__mro__:
        if base in describers:
            return describers[base](value)
    return inside_of(value, depth + 1) if depth < 2 else "..."


def inside_of(value: Any, depth: int) -> str:
    kind = type(value)
    if kind in BRACKETS:
        items = listed((in_words(item, depth) for item in value), len(value))
        return BRACKETS[kind][0] + items + BRACKETS[kind][1]
    if kind is dict:
        pairs = (f"{in_words(key, depth)}: {in_words(item, depth)}" for key, item in value.items())
        return "{" + listed(pairs, len(value)) + "}"
    if kind.__module__ != "__main__" or not kind.__dictoffset__:
        return f"{kind.__name__}(...)"
    fields = object.__getattribute__(value, "__dict__")
    named = (f"{name}={in_words(item, depth)}" for name, item in fields.items())
    return f"{kind.__name__}({listed(named, len(fields))})"


def as_a_side(value: Any) -> object:
    """Of a comparison. A number stays one, so that Hitlab can round it to suit the other side."""
    if type(value) in (int, float):
        return value if abs(value) < 1e300 and not math.isnan(value) else "..."
    return in_words(value, depth=1)
