"""Runs one student's program again and again: a script comes in, and a record goes out.

wire.h describes both. The arguments are the program's real path, a copy of its source, and the
name of the library that a stand-in replaces.
"""

from __future__ import annotations

import builtins
import importlib
import json
import os
import shutil
import sys
import threading
import time
import traceback
import types
import warnings

import _hitlab_source as source
import _hitlab_world as world
import recorder

MOST_SECONDS = 2  # of the processor, so that a busy machine fails nobody
MOST_SECONDS_WAITING = 6
MOST_MEMORY = 1 << 30
LONGEST_PROBLEM = 300

# Taken before the program's own clocks replace them.
processor_seconds = time.process_time
real_seconds = time.monotonic
real_sleep = time.sleep


class Host:
    def __init__(self, path: str, copy: str, library: str) -> None:
        # The program, and anything that it starts, cannot reach these by their usual numbers.
        self.scripts = os.fdopen(os.dup(0), "rb")
        self.records = os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)

        self.home = os.getcwd()
        self.stand_in = importlib.import_module(library)
        self.stand_in_names = dict(vars(self.stand_in))
        with open(copy, "rb") as file:
            self.program = source.Program(path, file.read(), os.path.join(self.home, "run"))
        self.started: tuple[float, float] | None = None
        self.answering = threading.Lock()

    def serve(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        for line in self.scripts:
            script = json.loads(line)
            self.prepare(script["seed"], [recorder.Reply(*each) for each in script["replies"]])
            self.started = (processor_seconds(), real_seconds())
            self.execute(script["traced"])
            with self.answering:
                self.started = None
                self.send_record()

    def prepare(self, seed: int, replies: list[recorder.Reply]) -> None:
        folder = self.program.scratch
        if not os.path.isdir(folder) or os.listdir(folder):  # such as a high score
            os.chdir(self.home)
            shutil.rmtree(folder, ignore_errors=True)
            os.makedirs(folder, exist_ok=True)
        os.chdir(folder)
        recorder.run = recorder.Run(self.program.filename, replies)
        self.program.forget_last_run()
        world.begin_run(seed)
        vars(self.stand_in).update(self.stand_in_names)  # the last run may have assigned to one
        self.stand_in._reset()

    def execute(self, traced: bool) -> None:
        module = types.ModuleType("__main__")
        vars(module).update(__file__=self.program.filename, __builtins__=builtins)
        sys.modules["__main__"] = module
        ending = ("finished", "", 0)
        try:
            exec(self.program.code(traced), vars(module))
        except (recorder.EndOfRun, SystemExit):
            pass
        except BaseException as error:
            ending = self.ending_for(error)
            vars(module).clear()  # gives the memory back, if that was the trouble
        recorder.run.ending = recorder.run.ending or ending

    def ending_for(self, error: BaseException) -> tuple[str, str, int]:
        line = 0
        for frame, number in traceback.walk_tb(error.__traceback__):
            line = number if frame.f_code.co_filename == self.program.filename else line
        if isinstance(error, MemoryError):
            return ("limit", "it asked for more than 1 GB of memory", line)
        if lack := self.program.lack_behind(error):
            return ("unsupported", lack, line)
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == self.program.filename:
            words, line = error.msg, error.lineno or 0
        words = words.replace(self.program.scratch + os.sep, "")[:LONGEST_PROBLEM]
        return ("error", type(error).__name__ + (": " + words if words else ""), line)

    def send_record(self) -> None:
        run = recorder.run
        last_words = [(0, "said", run.unfinished_line)] if run.unfinished_line else []
        record = {
            "events": run.events + last_words,
            "ending": run.ending,
            "evaluations": source.evaluations(),
        }
        line = json.dumps(record, default=float, ensure_ascii=False)
        self.records.write(line.encode(errors="replace") + b"\n")
        self.records.flush()

    def watch(self) -> None:
        """Ends a run that takes too long. Hitlab starts another process if it needs one."""
        while True:
            real_sleep(0.1)
            with self.answering:
                if self.started is None or (
                    processor_seconds() - self.started[0] < MOST_SECONDS
                    and real_seconds() - self.started[1] < MOST_SECONDS_WAITING
                ):
                    continue
                line = recorder.line_of(sys._current_frames()[threading.main_thread().ident or 0])
                problem = "it was still running after 2 seconds, so it may be in an endless loop"
                recorder.run.ending = ("limit", problem, line)
                self.send_record()
                world.real_exit(0)


def limit_this_process() -> None:
    if sys.platform != "win32":
        import resource

        os.setsid()  # so that Hitlab can end whatever this process starts
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":  # macOS does not enforce it
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036  # Hitlab then says what to install
        return
    limit_this_process()
    warnings.simplefilter("ignore")
    host = Host(*sys.argv[1:])
    sys.argv = [host.program.filename]
    world.install()
    host.records.write(b"ready\n")
    host.records.flush()
    host.serve()
    world.real_exit(0)  # without waiting for any thread of the program's


if __name__ == "__main__":
    main()
