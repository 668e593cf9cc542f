"""The clocks that a program sees. They move when it sleeps or waits, which takes no real time."""

from __future__ import annotations

import datetime
import importlib
import selectors
import sys
import time
from typing import Any, Callable

import _hitlab_live as live
import _hitlab_threads as threads
import recorder

FIRST_EPOCH = 1_700_000_000
READS_BEFORE_THE_CLOCK_MOVES = 200
SECONDS_TO_START = 0.1
FOR_EVER = 0xFFFFFFFF  # as Windows writes it
NOT_TODAY = (
    "Its date and time of day are made up, so that a run can be repeated: they are not today's."
)

epoch = 0
reads: tuple[object, int] = (None, 0)  # the last reply or sleep, and the reads since then
real_select = selectors.DefaultSelector.select


def seconds() -> float:
    """It also creeps for a program that waits by watching it."""
    global reads
    if live.is_on():
        return live.read_clock()
    run = recorder.run
    moment = (run.replies_given, run.seconds_idle)
    reads = (moment, reads[1] + 1 if reads[0] == moment else 1)
    if reads[1] > READS_BEFORE_THE_CLOCK_MOVES:
        run.seconds += live.TICK
    return run.seconds


def sleep(length: float) -> None:
    if not hasattr(length, "__float__"):
        raise TypeError(f"'{type(length).__name__}' object cannot be interpreted as an integer")
    if length < 0:
        raise ValueError("sleep length must be non-negative")
    if live.is_on():
        live.sleep(float(length))
    else:
        threads.sleep(float(length))


def select(self: selectors.DefaultSelector, timeout: float | None = None) -> Any:
    """This is how asyncio sleeps."""
    ready = real_select(self, 0 if timeout else timeout)
    if not ready and timeout is not None and timeout > 0:
        sleep(timeout + 1e-6)  # so that no rounding leaves it a moment short
    return ready


def wait_on_our_clock(real_wait: Callable[[int, int], object]) -> Callable[[int, int], object]:
    """And this is how it sleeps on Windows."""

    def wait(port: int, milliseconds: int) -> object:
        if milliseconds in (0, FOR_EVER):
            return real_wait(port, milliseconds)
        news = real_wait(port, 0)
        if news is None:
            sleep(milliseconds / 1000 + 1e-6)
        return news

    return wait


def now() -> float:
    return epoch + seconds()


def processor_seconds() -> float:
    """Only a program that waits by watching a clock keeps the processor busy."""
    idle = recorder.run.seconds_idle
    reading = seconds()
    recorder.run.seconds_idle = idle  # a live run's clock creeps by sleeping
    return SECONDS_TO_START + reading - idle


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


def by_our_clock(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda when=None: convert(now_as_a_date() if when is None else when)


def in_nanoseconds(clock: Callable[[], float]) -> Callable[[], int]:
    return lambda: round(clock() * 1e9)


def install() -> None:
    clocks = {"time": time_now, "perf_counter": now, "monotonic": now}
    clocks |= {"process_time": processor_seconds, "thread_time": processor_seconds}
    for name, clock in clocks.items():
        setattr(time, name, clock)
        setattr(time, name + "_ns", in_nanoseconds(clock))
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, by_our_clock(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    replacements: list[tuple[object, str, object]] = [
        (time, "sleep", sleep),
        (time, "asctime", lambda when=None: asctime(when or time.localtime())),
        (time, "strftime", lambda form, when=None: strftime(form, when or time.localtime())),
        (datetime, "datetime", Datetime),
        (selectors.DefaultSelector, "select", select),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
    if sys.platform == "win32":
        ports = vars(importlib.import_module("_overlapped"))
        ports["GetQueuedCompletionStatus"] = wait_on_our_clock(ports["GetQueuedCompletionStatus"])


def begin_run(seed: int) -> None:
    global epoch, reads
    epoch = FIRST_EPOCH + seed % 100_000 * 1001  # so that seeding from the time still varies
    reads = (None, 0)
