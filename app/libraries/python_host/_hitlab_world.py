"""The console and the chance that a program sees. Both are Hitlab's."""

from __future__ import annotations

import ast
import builtins
import io
import os
import random
import re
import sys
from typing import Any, NoReturn

import recorder

FIXED_SEED = (
    "Line {} has a fixed seed, so whatever the real program deals from it, such as a board, is "
    "the same every time. Hitlab tests it with other seeds."
)

real_seed = random.Random.seed
entropy = random.Random()
seed_of_the_run = 0
fixed_seed_lines: set[int] = set()
honours_own_seeds = False


def without_addresses(text: str) -> str:
    """That of `<function xcor at 0x7f3a>` is another in each run."""
    return re.sub(" at 0x[0-9a-fA-F]+>", " at 0x...>", text) if " at 0x" in text else text


class Console(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        recorder.printed(without_addresses(text))
        return len(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return ask() + "\n"

    def reconfigure(self, **options: object) -> None:
        pass

    @property
    def buffer(self) -> NoReturn:
        recorder.unsupported("the console's buffer")


def ask(prompt: object = "") -> str:
    """A prompt may have been printed without a line end, and may have several lines."""
    recorder.printed(str(prompt))
    question, recorder.run.unfinished_line = recorder.run.unfinished_line, ""
    return recorder.ask(question).text


def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    """In a test the run's seed always decides. Within a run, one value still gives one sequence."""
    if a is None:
        a = entropy.getrandbits(64)
    elif isinstance(a, (int, float, str, bytes, bytearray)) and not honours_own_seeds:
        a = f"{seed_of_the_run} {a!r}"
        if (line := recorder.line_of(sys._getframe(1))) in fixed_seed_lines:
            recorder.run.notes.add(FIXED_SEED.format(line))
    real_seed(self, a, version)


def find_fixed_seeds(nodes: list[ast.AST]) -> None:
    """A seed is fixed if it is a constant, or a name that is only ever set to one."""
    fixed_seed_lines.clear()
    bound = [
        node.id if isinstance(node, ast.Name) else node.arg
        for node in nodes
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    ]
    constants = {
        name.id
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        for name in node.targets
        if isinstance(name, ast.Name) and bound.count(name.id) == 1
    }
    for node in nodes:
        if isinstance(node, ast.Call) and node.args:
            function = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            value = node.args[0]
            is_fixed = isinstance(value, ast.Constant) or getattr(value, "id", None) in constants
            if function in ("seed", "Random") and is_fixed:
                fixed_seed_lines.add(node.lineno)


def install() -> None:
    replacements: list[tuple[object, str, object]] = [
        (random.Random, "seed", seed),
        (random, "seed", lambda a=None, version=2: seed(vars(random)["_inst"], a, version)),
        (random, "_urandom", entropy.randbytes),
        (os, "urandom", entropy.randbytes),
        (os, "get_terminal_size", lambda *stream: os.terminal_size((80, 24))),
        (os, "_exit", lambda status: recorder.end()),
        (builtins, "input", ask),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def begin_run(run_seed: int, own_seeds: bool) -> None:
    global seed_of_the_run, honours_own_seeds
    seed_of_the_run, honours_own_seeds = run_seed, own_seeds
    real_seed(entropy, run_seed)
    random.seed()
    vars(sys).update(stdin=Console(), stdout=Console(), stderr=Console())
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
