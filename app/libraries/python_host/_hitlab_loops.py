"""Tells a game's loop from a drawing's: if a game's moves took no time, as a drawing's do, it would
be over before the first key. In a hasty test, it also cuts short a loop that seems endless."""

from __future__ import annotations

import ast
import builtins
import sys
import threading
from types import FrameType

import _hitlab_limits as limits
import recorder

WAITS = {"input", "textinput", "numinput", "getMouse", "getKey", "sleep", "update"}
TURNS_OF_A_LOOP_WITH_NO_WAY_OUT = 20  # since the last reply
TURNS_OF_ANY_LOOP = 2000  # if the run has also taken this long:
SECONDS_OF_ANY_LOOP = 0.05

names: set[str] = set()  # all that the program uses
while_loops: list[range] = []  # their lines, the outer ones first
is_hasty = False
is_a_try = False  # of a changed program, which may well be endless
began = 0.0
turns: dict[int, int] = {}  # for each loop's line
may_be_a_game_at: dict[int, bool] = {}  # for each line in a loop, about the innermost one


def names_in(code: ast.AST) -> set[str]:
    return names_among(list(ast.walk(code)))


def names_among(nodes: list[ast.AST]) -> set[str]:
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


def find_loops(nodes: list[ast.AST]) -> None:
    global names
    names = names_among(nodes)
    may_be_a_game_at.clear()
    while_loops.clear()
    for node in nodes:  # outer ones come first
        if isinstance(node, (ast.For, ast.While)):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            may_be_a_game_at.update(dict.fromkeys(lines, not is_a_try and may_be_a_game(node)))
            if isinstance(node, ast.While):
                while_loops.append(lines)


def is_in_a_games_loop(frame: FrameType | None) -> bool:
    frame = recorder.own_frame(frame)
    while frame is not None and frame.f_lineno not in may_be_a_game_at:
        frame = recorder.own_frame(frame.f_back)
    return frame is not None and may_be_a_game_at[frame.f_lineno]


def frame_of_the_program() -> FrameType:
    return sys._current_frames()[threading.main_thread().ident or 0]


def loops_under_way() -> list[int]:
    """Their first lines, the innermost first."""
    starts: list[int] = []
    frame = recorder.own_frame(frame_of_the_program())
    while frame is not None:
        starts += [loop.start for loop in reversed(while_loops) if frame.f_lineno in loop]
        frame = recorder.own_frame(frame.f_back)
    return starts


def line_of_the_endless_loop() -> int:
    """The line that it is at is a matter of chance, but the loop that it never leaves is not."""
    starts = loops_under_way()
    for _ in range(8):
        limits.real_sleep(0.001)
        now = loops_under_way()
        starts = [line for line in starts if line in now]
    return starts[0] if starts else 0


def has_a_way_out(code: ast.AST) -> bool:
    """Other than by an exception, which is how many a program notices that its window is closed."""
    if isinstance(code, (ast.Break, ast.Return, ast.Compare)):
        return True
    return not isinstance(code, ast.ExceptHandler) and any(
        map(has_a_way_out, ast.iter_child_nodes(code))
    )


def count_the_turns(nodes: list[ast.AST]) -> None:
    for node in nodes:
        if isinstance(node, ast.While):
            most = TURNS_OF_ANY_LOOP if has_a_way_out(node) else TURNS_OF_A_LOOP_WITH_NO_WAY_OUT
            facts: list[ast.expr] = [ast.Constant(node.lineno), ast.Constant(most)]
            count = ast.Expr(ast.Call(ast.Name("__hitlab_turn__", ast.Load()), facts, []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(count, node)))


def count_turn(line: int, most: int) -> None:
    has_replies_left = recorder.run.replies_given < len(recorder.run.replies)
    if has_replies_left and not is_a_try:
        return
    turns[line] = turns.get(line, 0) + 1
    most = TURNS_OF_ANY_LOOP if has_replies_left else most
    if turns[line] % most == 0 and (
        most < TURNS_OF_ANY_LOOP
        or is_a_try
        or limits.processor_seconds() - began > SECONDS_OF_ANY_LOOP
    ):
        recorder.end("endless", "it may be in an endless loop")


def install() -> None:
    vars(builtins)["__hitlab_turn__"] = count_turn


def begin_run(options: list[str]) -> None:
    global is_hasty, is_a_try, began
    is_hasty, is_a_try = "hasty" in options, "try" in options
    began = limits.processor_seconds() if is_hasty else 0
    turns.clear()
