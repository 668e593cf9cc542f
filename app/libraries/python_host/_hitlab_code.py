"""Looks up in a program's source what a line uses, and which line made a value."""

from __future__ import annotations

import ast
import types
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Place(NamedTuple):
    frame: types.FrameType
    line: int

    def value_of(self, name: str) -> object:
        """`...` if it has none."""
        is_local = name in (*self.frame.f_code.co_varnames, *self.frame.f_code.co_cellvars)
        return self.frame.f_locals.get(
            name, ... if is_local else self.frame.f_globals.get(name, ...)
        )


class Code:
    """A program's nodes, with the function that each line is in."""

    def __init__(self, source: bytes) -> None:
        self.nodes = nodes = list(ast.walk(ast.parse(source)))
        self.function_at = {
            line: node
            for node in nodes
            if isinstance(node, ast.FunctionDef)
            for line in range(node.lineno + 1, (node.end_lineno or 0) + 1)
        }
        self.shared = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}

    def on_line(self, line: int) -> list[ast.expr]:
        found = [n for n in self.nodes if isinstance(n, ast.expr) and n.lineno == line]
        return sorted(found, key=lambda node: node.col_offset)

    def names_on(self, line: int) -> list[str]:
        names = (node for node in self.on_line(line) if isinstance(node, ast.Name))
        return list(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Load)))

    def assignments(self, name: str, place: Place) -> Iterator[ast.Assign]:
        """To the variable that the name means at that place."""
        is_local = name in place.frame.f_code.co_varnames
        owner = self.function_at.get(place.line) if is_local else None
        for node in self.nodes:
            if (
                isinstance(node, ast.Assign)
                and getattr(node.targets[0], "id", "") == name
                and (self.function_at.get(node.lineno) is owner or name in self.shared)
            ):
                yield node

    def maker_of(
        self, value: object, places: list[Place], could_make: Callable[[ast.expr], bool]
    ) -> ast.Assign | None:
        """The only line that can have made it. An argument is followed back to the caller."""
        for place in places:
            for name in self.names_on(place.line):
                if place.value_of(name) is value:
                    makers = [a for a in self.assignments(name, place) if could_make(a.value)]
                    if makers:
                        return makers[0] if len(makers) == 1 else None
        return None
