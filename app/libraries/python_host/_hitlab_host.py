"""Runs one student's program again and again: a script comes in, and a record goes out.

wire.h describes both. The arguments are the program's real path, a copy of its source, and the
name of the library that a stand-in replaces.
"""

from __future__ import annotations

import builtins
import errno
import importlib
import io
import json
import os
import shutil
import sys
import threading
import traceback
import types
import warnings

import _hitlab_limits as limits
import _hitlab_source as source
import _hitlab_world as world
import recorder

LONGEST_PROBLEM = 300
SPARE_MEMORY = 8 << 20  # given back in order to report that memory ran out


class Host:
    def __init__(self, path: str, copy: str, library: str) -> None:
        # The program, and anything that it starts, cannot reach these by their usual numbers.
        self.scripts = os.fdopen(os.dup(0), "rb")
        self.records = os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)

        self.home = os.getcwd()
        self.stand_in = importlib.import_module(library)
        with open(copy, "rb") as file:
            self.program = source.Program(
                path, file.read(), library, os.path.join(self.home, "run")
            )
        if os.path.exists(os.path.join(self.program.folder, "recorder.py")):
            del sys.modules["recorder"]  # the program's own module of that name comes first
        world.install()
        self.fresh_names = [(vars(each), dict(vars(each))) for each in (self.stand_in, builtins)]
        self.fresh_path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()
        self.spare_memory = bytes(SPARE_MEMORY)
        self.stopwatch: limits.Stopwatch | None = None
        self.answering = threading.Lock()

    def serve(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        for line in self.scripts:
            script = json.loads(line)
            self.prepare(script["seed"], [recorder.Reply(*each) for each in script["replies"]])
            self.stopwatch = stopwatch = limits.Stopwatch()
            self.execute(script["traced"])
            with self.answering:
                self.stopwatch = None
                self.send_record(stopwatch)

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
        self.stand_in._reset()

    def undo_changes(self) -> None:
        """A program may assign to `turtle.speed`, for one, and the next run must not see that."""
        for names, fresh in self.fresh_names:
            names.update(fresh)
            if len(names) > len(fresh):
                for added in names.keys() - fresh.keys():
                    del names[added]
        sys.path[:] = self.fresh_path
        sys.setrecursionlimit(self.recursion_limit)

    def execute(self, traced: bool) -> None:
        module = types.ModuleType("__main__")
        vars(module).update(__file__=self.program.filename, __builtins__=builtins)
        sys.modules["__main__"] = module
        ending = ("finished", "", 0)
        try:
            exec(self.program.code(traced), vars(module))
        except recorder.EndOfRun:
            pass
        except SystemExit as leaving:
            if isinstance(leaving.code, str) and recorder.run.ending is None:  # Python prints it
                recorder.run.events.append((self.line_of(leaving), "said", leaving.code))
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.spare_memory = b""
            ending = self.ending_for(error)
        self.undo_changes()
        recorder.run.ending = recorder.run.ending or ending

    def line_of(self, error: BaseException) -> int:
        line = 0
        for frame, number in traceback.walk_tb(error.__traceback__):
            line = number if frame.f_code.co_filename == self.program.filename else line
        return line or 0

    def ending_for(self, error: BaseException) -> tuple[str, str, int]:
        line = self.line_of(error)
        if isinstance(error, MemoryError):
            return ("limit", limits.TOO_MUCH_MEMORY, line)
        if isinstance(error, OSError) and error.errno == errno.EFBIG:
            return ("limit", "it wrote more than 64 MB to a file", line)
        if isinstance(error, io.UnsupportedOperation) and str(error) in (
            "fileno",
            "read",
            "detach",
        ):
            return ("unsupported", f"Hitlab cannot follow the console's {error}()", line)
        if lack := self.program.lack_behind(error):
            return ("unsupported", lack, line)
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == self.program.filename:
            words, line = error.msg, error.lineno or 0
            if sys.version_info < (3, 12):  # its author may have a Python that allows more
                words += f", in Python 3.{sys.version_info.minor}"
        words = words.replace(self.program.scratch + os.sep, "")[:LONGEST_PROBLEM]
        return ("error", type(error).__name__ + (": " + words if words else ""), line)

    def send_record(self, stopwatch: limits.Stopwatch) -> None:
        microseconds = round(stopwatch.stop() * 1e6)
        run = recorder.run
        last_words = [(0, "said", run.unfinished_line)] if run.unfinished_line else []
        record = {
            "events": run.events + last_words,
            "ending": run.ending,
            "evaluations": source.evaluations(),
            "notes": sorted(world.notes),
        }
        line = json.dumps(record, default=float, ensure_ascii=False)
        self.records.write(f"{line}\n{microseconds}\n".encode(errors="replace"))
        self.records.flush()

    def watch(self) -> None:
        """Ends a run that takes too long. Hitlab starts another process if it needs one."""
        while True:
            limits.real_sleep(0.1)
            with self.answering:
                stopwatch = self.stopwatch
                if stopwatch is None or (problem := stopwatch.limit_reached()) is None:
                    continue
                try:
                    frame = sys._current_frames()[threading.main_thread().ident or 0]
                    recorder.run.ending = ("limit", problem, recorder.line_of(frame))
                    self.send_record(stopwatch)
                finally:  # also if Hitlab is no longer there to read it
                    world.real_exit(0)


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036  # Hitlab then says what to install
        return
    limits.limit_this_process()
    warnings.simplefilter("ignore")
    host = Host(*sys.argv[1:])
    sys.argv = [host.program.filename]
    host.records.write(b"ready\n")
    host.records.flush()
    host.serve()
    world.real_exit(0)  # without waiting for any thread of the program's


if __name__ == "__main__":
    main()
