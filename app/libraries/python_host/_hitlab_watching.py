"""Watches a traced program's comparisons and variables, without changing what it does."""

from __future__ import annotations

import ast
import builtins
import collections
import copy
import sys
from types import FrameType
from typing import Any, TypeVar

import _hitlab_values as values
import recorder

Value = TypeVar("Value")
OPERATORS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
KEPT_FOR_EACH_COMPARISON = 3
MOST_WATCHED = 50_000  # comparisons without a wait, so that watching cannot make a run too slow
MOST_LINES_NOTED = 20_000
MOST_CALLS = 30
MOST_VARIABLES = 24

comparisons: list[tuple[int, str, list[str]]] = []  # each one's line, code and operators
global_names: list[str] = []  # that the program sets itself: in order, but constants last
sides: dict[tuple[int, int], list[object]] = {}  # by comparison and call, which may be recursive
latest: dict[int, collections.deque[tuple[list[object], bool, int]]] = {}
watched_so_far = 0


def see_side(index: int, place: int, value: Value) -> Value:
    key = (index, id(sys._getframe(1)))
    sides[key] = [*sides.get(key, [])[:place], values.as_a_side(value)]
    return value


def see_result(index: int, result: Value) -> Value:
    global watched_so_far
    watched_so_far += 1
    seen = sides.pop((index, id(sys._getframe(1))), None)
    if watched_so_far >= MOST_WATCHED:
        vars(builtins)["__hitlab_watches__"] = False
        if recorder.run.player is not None:
            latest.clear()  # the next step would take them for its own
    elif seen and isinstance(result, bool):
        kept = latest.setdefault(index, collections.deque(maxlen=KEPT_FOR_EACH_COMPARISON))
        kept.append((seen, result, recorder.run.replies_given))
    return result


def go_on_watching() -> None:
    global watched_so_far
    watched_so_far = 0
    vars(builtins)["__hitlab_watches__"] = True


def watch_without_end() -> None:
    global watched_so_far
    go_on_watching()
    watched_so_far = -sys.maxsize


def note_each_line(frame: FrameType, what: str, _: object) -> Any:
    """For sys.settrace()."""
    events = recorder.run.events
    if frame.f_code.co_filename != recorder.run.filename or len(events) > MOST_LINES_NOTED:
        return None
    if what == "line":
        events.append((frame.f_lineno or 0, "ran"))
    return note_each_line


def install() -> None:
    vars(builtins).update(__hitlab_side__=see_side, __hitlab_result__=see_result)
    go_on_watching()


def begin_run() -> None:
    latest.clear()
    sides.clear()
    go_on_watching()


def take_comparisons(most_of_each: int = KEPT_FOR_EACH_COMPARISON) -> list[object]:
    """The latest since the last call."""
    found: list[object] = []
    for index in sorted(latest):
        line, code, operators = comparisons[index]
        for seen, result, replies in list(latest.pop(index, ()))[-most_of_each:]:
            parts = [part for pair in zip(seen, [*operators, ""]) for part in pair][:-1]
            found.append((line, code, parts, result, replies))
    return found


def variables_in(frame: FrameType) -> list[str]:
    """Name, value, name, value and so on: the function's own first."""
    found: list[str] = []
    own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
    shared = frame.f_globals
    for name in (*own, *(name for name in global_names if name not in own and name in shared)):
        words = values.in_words(own[name] if name in own else shared[name])
        if words and name.isidentifier():
            found += (name, words)
            if len(found) == 2 * MOST_VARIABLES:
                break
    return found


def describe(frame: FrameType | None) -> tuple[object, ...]:
    """The lines of the calls that led to this frame, its variables, and the new comparisons."""
    calls: list[int] = []
    caller = recorder.own_frame(frame.f_back) if frame is not None else None
    while caller is not None and len(calls) < MOST_CALLS:
        calls.append(caller.f_lineno or 0)
        caller = recorder.own_frame(caller.f_back)
    variables = variables_in(frame) if frame is not None else []
    return calls, variables, take_comparisons(1) if latest else ()


def call(name: str, *arguments: int | ast.expr) -> ast.Call:
    given: list[ast.expr] = [
        ast.Constant(each) if isinstance(each, int) else each for each in arguments
    ]
    return ast.Call(ast.Name(name, ast.Load()), given, [])


class ComparisonWatcher(ast.NodeTransformer):
    """Each side is still worked out once and in order, and `a < b < c` still stops early."""

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        if getattr(node.left, "id", "") == "__name__":
            return node
        unwatched = copy.deepcopy(node)
        index = len(comparisons)
        comparisons.append(
            (node.lineno, ast.unparse(node), [OPERATORS[type(op)] for op in node.ops])
        )
        self.generic_visit(node)
        seen: list[ast.expr] = [
            ast.copy_location(call("__hitlab_side__", index, place, side), side)
            for place, side in enumerate([node.left, *node.comparators])
        ]
        node.left, *node.comparators = seen
        watches = ast.Name("__hitlab_watches__", ast.Load())
        either = ast.IfExp(watches, call("__hitlab_result__", index, node), unwatched)
        return ast.copy_location(either, node)


def watched(tree: ast.Module) -> ast.Module:
    stores = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    stores.sort(key=lambda node: (node.id.isupper(), node.lineno, node.col_offset))
    global_names[:] = dict.fromkeys(node.id for node in stores)
    comparisons.clear()
    result: ast.Module = ComparisonWatcher().visit(tree)
    return result
