"""As _hitlab_errors.py, for a run with no error: one that never ends, or that ends too early."""

from __future__ import annotations

import ast
import functools
import re

import _hitlab_loops as loops
from _hitlab_code import Code
from _hitlab_errors import Facts, called_name, is_a_number

ENDS = {"done", "mainloop", "exitonclick"}
WAYS_OUT = {"exit", "quit", "bye", "close", "listen", "onclick", "onscreenclick"}
NEEDS_THE_WINDOW = {"textinput", "numinput", "forward", "fd", "goto", "circle", "listen"}


def may_end_in_another_way(code: Code, loop: ast.While) -> bool:
    """Such as by a key, or by closing the window."""
    return (
        bool(loops.names & WAYS_OUT)
        or any(isinstance(node, (ast.Break, ast.Return)) for node in ast.walk(loop))
        or any(isinstance(node, (ast.Try, ast.Raise, ast.Nonlocal)) for node in code.nodes)
    )


def facts_about_a_counter(code: Code, line: int) -> Facts:
    """Whether the innermost loop is like `while count < 4`, and leaves its count alone."""
    around = [
        node
        for node in code.nodes
        if isinstance(node, ast.While) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    if not around or may_end_in_another_way(code, loop := around[-1]):
        return {}
    parts = re.fullmatch(r"(\w+) <=? (\w+|[\d.]+)", ast.unparse(loop.test))
    if parts is None or loops.names_in(loop.test) & (names_set_in(loop) | code.shared):
        return {}
    starts = [
        ast.unparse(node.value)
        for node in code.nodes
        if isinstance(node, ast.Assign)
        and ast.unparse(node.targets[0]) == parts[1]
        and code.function_at.get(node.lineno) is code.function_at.get(loop.lineno)
        and node.lineno < loop.lineno
    ]
    is_a_counter = bool(starts) and all(map(is_a_number, starts))
    return {"unchanged": parts[1], "loop_at": loop.lineno} if is_a_counter else {}


def names_set_in(loop: ast.While) -> set[str]:
    names = (node for node in ast.walk(loop) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def facts_about_a_loop(code: Code, line: int) -> Facts:
    """For a run that never ended: whether its loop goes on with one old answer or count."""
    own_functions = {node.name for node in code.function_at.values()}
    for loop in code.nodes:
        if not isinstance(loop, ast.While) or not loop.lineno <= line <= (loop.end_lineno or 0):
            continue
        used = loops.names_in(loop)
        set_in_it = names_set_in(loop)
        conditions = (node.test for node in ast.walk(loop) if isinstance(node, (ast.If, ast.While)))
        tested = set().union(*map(loops.names_in, conditions))
        # In `while count < most` it is rather the count that never changes.
        if len(loops.names_in(loop.test)) > 1:
            tested -= loops.names_in(loop.test)
        for node in code.nodes:
            name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
            if (
                isinstance(node, ast.Assign)
                and name in tested - set_in_it
                and node.lineno < loop.lineno
                and loops.names_in(node.value) & loops.WAITS
                and not used & (loops.WAITS | own_functions | {"checkMouse", "checkKey"})
            ):
                return {"stale": name, "stale_at": node.lineno, "loop_at": loop.lineno}
    return facts_about_a_counter(code, line)


@functools.lru_cache(1)  # it is the same in every run
def facts_about_the_end(code: Code, line: int) -> Facts:
    """For a run that ended at that line: whether it is a done() with work left after it."""
    for node in code.nodes:
        body = getattr(node, "body", None)
        for index, statement in enumerate(body if isinstance(body, list) else []):
            name = called_name(getattr(statement, "value", None))
            if statement.lineno == line and name in ENDS and isinstance(body, list):
                later = body if isinstance(node, ast.For) else body[index + 1 :]
                if any(loops.names_in(each) & NEEDS_THE_WINDOW for each in later):
                    return {"early_end": name}
    return {}
