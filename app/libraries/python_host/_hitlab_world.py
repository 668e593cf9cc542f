"""The console, the clocks and the chance that a program sees. All three are Hitlab's."""

from __future__ import annotations

import ast
import builtins
import datetime
import io
import os
import random
import subprocess
import sys
import time
from typing import Any, Callable, NoReturn

import _hitlab_live as live
import recorder

FIRST_EPOCH = 1_700_000_000
READS_BEFORE_THE_CLOCK_MOVES = 200
FIXED_SEED = (
    "Line {} has a fixed seed, so whatever the real program deals from it, such as a board, is "
    "the same every time. Hitlab tests it with other seeds."
)
NOT_TODAY = (
    "Its date and time of day are made up, so that a run can be repeated: they are not today's."
)
HARMLESS_COMMANDS = {"", "cls", "clear", "pause"}
SOUND_PLAYERS = ("afplay ", "aplay ", "mpg123 ", "paplay ")
# An audit hook would hear these too, but it makes every step of a drawing three times as slow.
STARTS_A_PROCESS = "execv execve fork forkpty posix_spawn posix_spawnp spawnv spawnve startfile"

real_seed = random.Random.seed
entropy = random.Random()
seed_of_the_run = 0
fixed_seed_lines: set[int] = set()
honours_own_seeds = False
epoch = 0
clock_reads = (0, 0)  # the replies given, and the reads since the last of them


class Console(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        recorder.printed(text)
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


def seconds() -> float:
    """The run's clock. It creeps only for a program that waits by watching it."""
    global clock_reads
    if live.is_on():
        return live.read_clock()
    run = recorder.run
    reads = clock_reads[1] + 1 if clock_reads[0] == run.replies_given else 1
    clock_reads = (run.replies_given, reads)
    if reads > READS_BEFORE_THE_CLOCK_MOVES:
        run.seconds += 0.01
    return run.seconds


def sleep(length: float) -> None:
    if not hasattr(length, "__float__"):
        raise TypeError(f"'{type(length).__name__}' object cannot be interpreted as an integer")
    if length < 0:
        raise ValueError("sleep length must be non-negative")
    if live.is_on():
        live.sleep(float(length))


def now() -> float:
    return epoch + seconds()


def now_as_a_date() -> float:
    if live.is_on():
        recorder.run.notes.add(NOT_TODAY)
    return now()


class Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Datetime:
        return cls.fromtimestamp(now_as_a_date(), tz)

    @classmethod
    def utcnow(cls) -> Datetime:
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


def time_now() -> float:
    """date.today() cannot be replaced, but it calls this. So look at the code that called it."""
    names_in_the_caller = sys._getframe(1).f_code.co_names
    return now_as_a_date() if "today" in names_in_the_caller else now()


def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    """In a test the run's seed always decides. Within a run, one value still gives one sequence."""
    if a is None:
        a = entropy.getrandbits(64)
    elif isinstance(a, (int, float, str, bytes, bytearray)) and not honours_own_seeds:
        a = f"{seed_of_the_run} {a!r}"
        if (line := recorder.line_of(sys._getframe(1))) in fixed_seed_lines:
            recorder.run.notes.add(FIXED_SEED.format(line))
    real_seed(self, a, version)


def find_fixed_seeds(tree: ast.Module) -> None:
    """A seed is fixed if it is a constant, or a name that is only ever set to one."""
    fixed_seed_lines.clear()
    nodes = list(ast.walk(tree))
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


def is_harmless(command: object) -> bool:
    words = command if isinstance(command, (list, tuple)) else [command]
    last = str(words[-1] if words else "").strip().lower()
    return last in HARMLESS_COMMANDS or last.startswith(("color ", "title ", "chcp "))


def system(command: str) -> int:
    if str(command).startswith(SOUND_PLAYERS):
        recorder.run.notes.add("Hitlab plays no sounds.")
    elif not is_harmless(command):
        refuse_a_process()
    return 0


def refuse_a_process(*arguments: object, **options: object) -> NoReturn:
    recorder.end("limit", "it starts another process, which Hitlab does not allow")


def refuse_a_subprocess(self: object, args: object, *others: object, **options: object) -> NoReturn:
    if is_harmless(args):
        recorder.unsupported("a console command that subprocess runs")
    refuse_a_process()


def by_our_clock(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda when=None: convert(now_as_a_date() if when is None else when)


def in_nanoseconds(clock: Callable[[], float]) -> Callable[[], int]:
    return lambda: round(clock() * 1e9)


def install() -> None:
    for name in ("time", "perf_counter", "monotonic", "process_time"):
        setattr(time, name, now)
        setattr(time, name + "_ns", in_nanoseconds(now))
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, by_our_clock(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    replacements: list[tuple[object, str, object]] = [
        (time, "time", time_now),
        (time, "sleep", sleep),
        (time, "asctime", lambda when=None: asctime(when or time.localtime())),
        (time, "strftime", lambda form, when=None: strftime(form, when or time.localtime())),
        (datetime, "datetime", Datetime),
        (random.Random, "seed", seed),
        (random, "seed", lambda a=None, version=2: seed(vars(random)["_inst"], a, version)),
        (random, "_urandom", entropy.randbytes),
        (os, "urandom", entropy.randbytes),
        (os, "system", system),
        (os, "get_terminal_size", lambda *stream: os.terminal_size((80, 24))),
        (os, "_exit", lambda status: recorder.end()),
        (builtins, "input", ask),
        (subprocess.Popen, "__init__", refuse_a_subprocess),
        *((os, name, refuse_a_process) for name in STARTS_A_PROCESS.split() if hasattr(os, name)),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def begin_run(run_seed: int, own_seeds: bool) -> None:
    global seed_of_the_run, honours_own_seeds, epoch, clock_reads
    seed_of_the_run, honours_own_seeds = run_seed, own_seeds
    epoch = FIRST_EPOCH + run_seed % 100_000 * 1001  # so that seeding from the time still varies
    clock_reads = (0, 0)
    real_seed(entropy, run_seed)
    random.seed()
    vars(sys).update(stdin=Console(), stdout=Console(), stderr=Console())
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
