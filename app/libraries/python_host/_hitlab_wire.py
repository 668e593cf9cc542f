"""The line to Hitlab: scripts and inputs come in, and reports go out. wire.h describes them."""

from __future__ import annotations

import json
import os
import threading
from typing import NamedTuple

import _hitlab_limits as limits
import recorder

STATUS_OF_A_BROKEN_WIRE = 74  # python_runner.cpp knows it

as_json = json.JSONEncoder(
    default=float, ensure_ascii=False, check_circular=False, separators=(",", ":")
).encode


class Input(NamedTuple):
    kind: str
    seconds: float
    x: float  # in pixels from the window's top left
    y: float
    name: str  # of a key, or a mouse button's number
    data: bytes

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")

    def as_reply(self) -> recorder.Reply:
        return recorder.Reply(self.text, self.x, self.y, self.seconds)


class Script(NamedTuple):
    seed: int
    options: list[str]
    replies: list[recorder.Reply]


class Wire:
    def __init__(self) -> None:
        # The program, and anything that it starts, cannot reach these by their usual numbers.
        self.incoming = os.fdopen(os.dup(0), "rb")
        self.outgoing = os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        self.lock = threading.RLock()  # the thread that watches the time also reports
        self.stopwatch: limits.Stopwatch | None = None  # set while the program is at work
        self.is_at_work = threading.Event()

    def read_words(self) -> list[str]:
        words = self.incoming.readline().decode().split()
        if not words:
            limits.real_exit(0)  # Hitlab has gone
        return words

    def read_script(self) -> Script:
        seed, count, *options = self.read_words()
        return Script(int(seed), options, [self.read_input().as_reply() for _ in range(int(count))])

    def read_input(self) -> Input:
        kind, seconds, x, y, name, length = self.read_words()
        data = self.incoming.read(int(length))
        return Input(kind, float(seconds), float(x), float(y), name, data)

    def start_timing(self, most_seconds: int) -> None:
        self.stopwatch = limits.Stopwatch(most_seconds)
        if not self.is_at_work.is_set():
            self.is_at_work.set()

    def restart_timing(self) -> None:
        if self.stopwatch is not None:
            self.stopwatch.start_again()

    def is_nearly_out_of_time(self) -> bool:
        return self.stopwatch is not None and self.stopwatch.share_used() > 0.8

    def stop_timing(self) -> float:
        with self.lock:
            stopwatch, self.stopwatch = self.stopwatch, None
            return stopwatch.stop() if stopwatch is not None else 0

    def send_line(self, line: str) -> None:
        start = limits.real_seconds()
        try:
            self.outgoing.write(f"{line}\n".encode(errors="replace"))
            self.outgoing.flush()
        except OSError:  # or it would come up in the program, as an error of the line that drew
            limits.real_exit(STATUS_OF_A_BROKEN_WIRE)
        if self.stopwatch is not None:  # if Hitlab is slow to read, that is not the program's time
            self.stopwatch.real_start += limits.real_seconds() - start

    def report(self, processor_seconds: float = 0, /, **fields: object) -> None:
        """With the events since the last report."""
        run = recorder.run
        with self.lock:
            events = run.events[:]
            del run.events[: len(events)]  # the program's thread may have added more meanwhile
            report = {"events": events, "notes": sorted(run.notes), **fields}
            self.send_line(f"{as_json(report)}\n{round(processor_seconds * 1e6)}")
