"""Tells a game's loop from a drawing's. If a game's moves took no time, as a drawing's do, it would
be over before the first key."""

from __future__ import annotations

import ast
from types import FrameType

import recorder

WAITS = {"input", "textinput", "numinput", "getMouse", "getKey", "sleep", "update"}

is_a_games: dict[int, bool] = {}  # for each line in a loop, about the innermost one


def names_in(code: ast.AST) -> set[str]:
    nodes = list(ast.walk(code))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def counters_of(loop: ast.While) -> set[str]:
    """As in `count += 1` or `size = size / 2`, on every turn."""
    counters: set[str] = set()
    for statement in loop.body:
        if isinstance(statement, ast.AugAssign):
            counters |= names_in(statement.target)
        elif isinstance(statement, ast.Assign):
            counters |= names_in(statement.targets[0]) & names_in(statement.value)
    return counters


def may_be_a_game(loop: ast.For | ast.While) -> bool:
    """A while loop that neither counts its turns nor waits."""
    return (
        isinstance(loop, ast.While)
        and not names_in(loop.test) & counters_of(loop)
        and not names_in(loop) & WAITS
    )


def find_loops(tree: ast.Module) -> None:
    is_a_games.clear()
    for node in ast.walk(tree):  # outer ones come first
        if isinstance(node, (ast.For, ast.While)):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            is_a_games.update(dict.fromkeys(lines, may_be_a_game(node)))


def is_in_a_games_loop(frame: FrameType | None) -> bool:
    frame = recorder.own_frame(frame)
    while frame is not None and frame.f_lineno not in is_a_games:
        frame = recorder.own_frame(frame.f_back)
    return frame is not None and is_a_games[frame.f_lineno]
