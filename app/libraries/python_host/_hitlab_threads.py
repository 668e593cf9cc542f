"""A test must go the same way each time, so a program's thread runs when it is started, until it
ends or would have to wait. That is not what really happens, so it leaves a doubt on any failure."""

from __future__ import annotations

import threading

import _hitlab_live as live
import recorder

MOST_SLEEPS = 200  # of one thread
POOL = "concurrent.futures.thread"  # its threads only do what the program waits for
DOUBT = "It starts a second thread, which Hitlab cannot run beside the program."

real_start = threading.Thread.start
real_join = threading.Thread.join
real_wait = threading.Event.wait
sleeps_left: int | None = None  # set while a thread runs


class Abandoned(BaseException):
    """Unwinds a thread."""


def start(thread: threading.Thread) -> None:
    global sleeps_left
    is_of_a_pool = getattr(vars(thread).get("_target"), "__module__", "") == POOL
    if live.is_on() or is_of_a_pool:
        real_start(thread)
        return
    recorder.run.doubt = DOUBT
    outer, sleeps_left = sleeps_left, MOST_SLEEPS
    try:
        thread.run()
    except (Abandoned, SystemExit):
        pass
    except Exception as error:  # Python prints it, and only the thread ends
        recorder.run.notes.add(f"Its second thread stops with {type(error).__name__}: {error}.")
    finally:
        sleeps_left = outer


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread.ident is not None:  # it has really been started
        real_join(thread, timeout)


def sleep(seconds: float) -> None:
    global sleeps_left
    if sleeps_left is None:
        recorder.pass_time(seconds)
    elif (sleeps_left := sleeps_left - 1) < 0:
        raise Abandoned


def wait(event: threading.Event, timeout: float | None = None) -> bool:
    has_real_threads = threading.active_count() > 2  # the second is Hitlab's
    if live.is_on() or has_real_threads or threading.current_thread() != threading.main_thread():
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
