"""A test must go the same way each time, so a program's thread runs when it is started, until it
ends or would have to wait. That is not what really happens, so it leaves a doubt on any failure."""

from __future__ import annotations

import contextlib
import threading

import _hitlab_live as live
import recorder

MOST_SLEEPS = 200  # of one thread
DOUBT = "It starts a second thread, which Hitlab cannot run beside the program."

real_start = threading.Thread.start
real_join = threading.Thread.join
real_wait = threading.Event.wait
sleeps_left: int | None = None  # set while a thread runs


class Abandoned(BaseException):
    """Unwinds a thread."""


def start(thread: threading.Thread) -> None:
    global sleeps_left
    if live.is_on():
        real_start(thread)
        return
    recorder.run.doubt = DOUBT
    outer, sleeps_left = sleeps_left, MOST_SLEEPS
    try:
        with contextlib.suppress(Abandoned, SystemExit, Exception):  # they end only the thread
            thread.run()
    finally:
        sleeps_left = outer


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    if live.is_on():
        real_join(thread, timeout)


def sleep(seconds: float) -> None:
    global sleeps_left
    if sleeps_left is None:
        recorder.pass_time(seconds)
    elif (sleeps_left := sleeps_left - 1) < 0:
        raise Abandoned


def wait(event: threading.Event, timeout: float | None = None) -> bool:
    if live.is_on() or threading.current_thread() is not threading.main_thread():
        return real_wait(event, timeout)
    if event.is_set():
        return True
    if sleeps_left is not None:
        raise Abandoned  # as a Timer is, which then never fires
    if timeout is None:
        recorder.end("endless", "it waits for ever")
    recorder.pass_time(timeout)
    return False


def install() -> None:
    setattr(threading.Thread, "start", start)  # noqa: B010
    setattr(threading.Thread, "join", join)  # noqa: B010
    setattr(threading.Event, "wait", wait)  # noqa: B010
