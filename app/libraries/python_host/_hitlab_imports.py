"""Tells an import that fails on every computer from one that fails only on this one."""

from __future__ import annotations

import ast
import importlib.machinery
import importlib.util
import os
import sys

import _hitlab_stand_ins as stand_ins

ALWAYS_THERE = ("math", "random", "time", "turtle", "datetime", "string")
# A name that is one slip from one of these is taken for that slip, unless it is a word of its own.
KNOWN = (
    *ALWAYS_THERE,
    *("asyncio", "collections", "colorsys", "decimal", "fractions", "functools", "graphics"),
    *("itertools", "os", "pathlib", "statistics", "subprocess", "sys", "threading", "tkinter"),
)
WORDS = ("timer", "times", "tile", "mate", "path", "spring", "strings")
SHORTEST_WITH_SLIPS = 4
UNUSED = "Line {} imports {}, which this computer lacks. It is never used, so Hitlab left it out."
HIDDEN = (
    "A file {0}.py stands beside it. Python imports that in place of its own {0} module, so the "
    "program will not work in this folder. Rename or move {0}.py."
)


def is_one_slip_from(right: str, typed: str) -> bool:
    """One letter is wrong, missing or extra, or two have changed places."""
    start = len(os.path.commonprefix([right, typed]))
    end = len(os.path.commonprefix([right[start:][::-1], typed[start:][::-1]]))
    right, typed = right[start : len(right) - end], typed[start : len(typed) - end]
    return max(len(right), len(typed)) <= 1 or (len(right) == 2 and right == typed[::-1])


def is_a_slip(name: str) -> bool:
    """A digit, as in graphics2, more likely names a course's own version."""
    standard = getattr(sys, "stdlib_module_names", KNOWN)
    if name != name.lower() and name.lower() in (*KNOWN, *standard):
        return True
    longer = [each for each in KNOWN if len(each) >= SHORTEST_WITH_SLIPS]
    return (
        name.isalpha()
        and name not in KNOWN + WORDS
        and any(is_one_slip_from(k, name) for k in longer)
    )


def misspells_a_name(node: ast.stmt, alias: ast.alias) -> bool:
    """As in `from sys import exti`. Any other missing name may exist on another system."""
    names = dir(sys.modules.get(getattr(node, "module", None) or ""))
    return alias.name not in names and any(is_one_slip_from(each, alias.name) for each in names)


def can_import(name: str) -> bool:
    if name in sys.modules:
        return sys.modules[name] is not None
    return name in stand_ins.OF_WINDOWS or importlib.util.find_spec(name) is not None


class Imports:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.notes: set[str] = set()
        self.lacks_names_of: str | None = None

    def check(self, tree: ast.Module, nodes: list[ast.AST]) -> None:
        """Editors add imports that nobody uses, of packages that only their author has."""
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        for place, node in enumerate(tree.body):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                node.names = [each for each in node.names if self.is_needed(node, each, used)]
                tree.body[place] = node if node.names else ast.copy_location(ast.Pass(), node)

    def is_needed(self, node: ast.stmt, alias: ast.alias, used: set[str]) -> bool:
        package = (getattr(node, "module", None) or alias.name).partition(".")[0]
        is_beside = importlib.machinery.PathFinder.find_spec(package, [self.folder]) is not None
        if package in ("turtle", "random") and self.hides_the_real(package):
            self.notes.add(HIDDEN.format(package))
        if is_beside or package in (*ALWAYS_THERE, "__future__") or is_a_slip(package):
            return True
        if (alias.asname or alias.name.partition(".")[0]) in used:
            return True
        if can_import(package):
            return alias.name == "*" or misspells_a_name(node, alias)
        if alias.name == "*":
            self.lacks_names_of = package
        if package != "tkinter":
            self.notes.add(UNUSED.format(node.lineno, package))
        return False

    def hides_the_real(self, module: str) -> bool:
        path = os.path.join(self.folder, module + ".py")
        if not os.path.isfile(path):
            return False
        with open(path, "rb") as file:
            return b"\nclass RawTurtle(" not in file.read()  # a copy of the real one does no harm

    def lack_behind(self, error: BaseException) -> str | None:
        """What this computer lacks, if that may have caused the error."""
        if isinstance(error, ModuleNotFoundError):
            package = (error.name or "").partition(".")[0]
            if package in ("tkinter", "_tkinter"):
                return "Hitlab cannot follow a program that uses tkinter itself"
            if package not in ALWAYS_THERE and not is_a_slip(package):
                return f"it imports {error.name}, which is neither beside it nor in this Python"
        if isinstance(error, NameError) and self.lacks_names_of:
            return f"{error}; it may come from {self.lacks_names_of}, which is not available"
        if isinstance(error, (AttributeError, ImportError)) and "'windll'" in str(error):
            return "it calls Windows itself, which Hitlab cannot follow"
        return None
