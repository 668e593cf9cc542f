"""Keeps a program within its time and memory, as far as each system allows."""

from __future__ import annotations

import contextlib
import faulthandler
import os
import signal
import sys
import time

if sys.platform != "win32":  # there Hitlab puts this process in a job, which has the limits
    import resource

# Seconds of the processor, so that a busy machine fails nobody.
MOST_SECONDS_IN_A_TEST = 2
MOST_SECONDS_WITHOUT_WAITING = 10
BUSIEST_MACHINE = 3  # how many times as long those may really take
MOST_MEMORY = 1 << 30
LARGEST_FILE = 64 << 20
TOO_MUCH_MEMORY = "it asked for more than 1 GB of memory"

# Taken before Hitlab's own replace them.
processor_seconds = time.process_time
real_seconds = time.monotonic
real_sleep = time.sleep
real_exit = os._exit


def limit_this_process() -> None:
    last_words = os.open("last_words", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    faulthandler.enable(last_words, all_threads=False)  # Hitlab reads the line of a crash there
    if sys.platform != "win32":
        faulthandler.register(signal.SIGPROF, last_words, chain=True)
        with contextlib.suppress(PermissionError):
            os.setsid()  # so that Hitlab can end whatever this process starts
        for kind, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_FSIZE, LARGEST_FILE),
            (resource.RLIMIT_DATA, MOST_MEMORY),
        ):
            with contextlib.suppress(ValueError, OSError):  # it is lower already, or is macOS
                resource.setrlimit(kind, (most, most))


class Stopwatch:
    """Times a run from one reply or wait to the next, so that delays do not add up to the limit."""

    def __init__(self, most_seconds: int) -> None:
        self.most_seconds = most_seconds
        self.start_again()
        self.first_start = self.processor_start

    def start_again(self) -> None:
        self.processor_start = processor_seconds()
        self.real_start = real_seconds()
        if sys.platform != "win32":
            # One long step, such as 9 ** 9 ** 9, stops every thread. This ends the process then.
            signal.setitimer(signal.ITIMER_PROF, self.most_seconds + 1)

    def stop(self) -> float:
        """Gives the seconds of the processor that the run used."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)
        return processor_seconds() - self.first_start

    def real_seconds_used(self) -> float:
        return real_seconds() - self.real_start

    def share_used(self) -> float:
        used = processor_seconds() - self.processor_start
        return max(used, self.real_seconds_used() / BUSIEST_MACHINE) / self.most_seconds

    def limit_reached(self) -> tuple[str, str] | None:
        """How the run must end, and why."""
        if self.share_used() > 1:
            if processor_seconds() - self.processor_start < self.most_seconds / 10:
                return ("unsupported", "it waits for something that Hitlab cannot give it")
            return (
                "endless",
                f"it was still running after {self.most_seconds} seconds, "
                "so it may be in an endless loop",
            )
        if sys.platform == "darwin":  # noqa: SIM102  # it does not enforce RLIMIT_DATA
            if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MOST_MEMORY:
                return ("limit", TOO_MUCH_MEMORY)
        return None
