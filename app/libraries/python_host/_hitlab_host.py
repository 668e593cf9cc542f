"""Runs one student's program again and again: a script comes in, and a record goes out.

The arguments are the program's real path, a copy of its source, and the name of any library.
"""

from __future__ import annotations

import builtins
import contextlib
import errno
import gc
import importlib
import io
import os
import sys
import threading
import traceback
import types
import warnings
from typing import Any

import _hitlab_clock as clock
import _hitlab_commands as commands
import _hitlab_endings as endings
import _hitlab_errors as errors
import _hitlab_limits as limits
import _hitlab_live as live
import _hitlab_loops as loops
import _hitlab_source as source
import _hitlab_stand_ins as small_stand_ins
import _hitlab_threads as threads
import _hitlab_watching as watching
import _hitlab_world as world
import recorder
from _hitlab_code import Place
from _hitlab_files import ScratchFolder
from _hitlab_wire import Script, Wire

LONGEST_PROBLEM = 300
SPARE_MEMORY = 8 << 20  # given back in order to report that memory ran out
SECONDS_BEFORE_A_GLIMPSE = 0.3  # of what a live run has done, while it goes on without waiting
OUR_OWN_CALLS = 30  # must not count towards the program's deepest recursion
OUR_LIBRARIES = ("turtle", "graphics")


class Host:
    def __init__(self, path: str, copy: str, library: str = "") -> None:
        self.wire = Wire()
        self.home = os.getcwd()
        self.copy = os.path.abspath(copy)
        self.library = library
        self.stand_ins: dict[str, Any] = {}
        self.missing_library: str | None = None
        self.recursion_limit = sys.getrecursionlimit() + OUR_OWN_CALLS
        sys.setrecursionlimit(self.recursion_limit)
        self.spare_memory = bytes(SPARE_MEMORY)
        self.facts: errors.Facts = {}  # about how this run ended
        self.fresh_path = list(sys.path)
        self.fresh_names: list[tuple[dict[str, Any], dict[str, Any]]] = []

        with open(self.copy, "rb") as file:
            self.import_stand_ins(file.read())
        self.folder = ScratchFolder(os.path.join(self.home, "run"), os.path.dirname(path))
        self.program = source.Program(path, library, self.folder.path)
        if os.path.exists(os.path.join(self.program.folder, "recorder.py")):
            del sys.modules["recorder"]  # the program's own module of that name comes first
        for part in (world, clock, commands, small_stand_ins, loops, watching):
            part.install()
        # After all of ours are there: removing one after each run would slow Python down.
        self.fresh_names.append((vars(builtins), dict(vars(builtins))))
        self.read_source()

    def import_stand_ins(self, text: bytes) -> None:
        """Before any neighbour can be imported, since a copy of the library may be among them."""
        others = (name for name in OUR_LIBRARIES if name.encode() in text)
        for name in {self.library, *others}:
            if os.path.exists(os.path.join(self.home, name + ".py")):
                try:
                    self.stand_ins[name] = module = importlib.import_module(name)
                    self.fresh_names.append((vars(module), dict(vars(module))))
                except ImportError as error:
                    self.missing_library = str(error) if name == self.library else None

    def read_source(self) -> None:
        with open(self.copy, "rb") as file:
            self.program.take_source(file.read())

    def serve(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        threads.install()
        while True:
            script = self.wire.read_script()
            self.prepare(script)
            self.wire.start_timing(
                limits.MOST_SECONDS_WITHOUT_WAITING
                if live.is_on()
                else limits.MOST_SECONDS_IN_A_TEST
            )
            self.execute(script.options)
            self.send_the_rest(is_spent=not self.remove_its_files())

    def remove_its_files(self) -> bool:
        """False if it takes the end of this process to close them."""
        if self.folder.empty():
            return True
        vars(sys.modules["__main__"]).clear()  # that closes the files which its variables hold
        return self.folder.empty()

    def prepare(self, script: Script) -> None:
        if "live" in script.options or "new_source" in script.options:  # after a save or a drag
            self.read_source()
        self.folder.enter_afresh()
        recorder.run = recorder.Run(self.program.filename, script.replies)
        live.begin_run(self.wire, script.options)
        if (live.is_on() and "traced" in script.options) or "lines" in script.options:
            recorder.run.describe = watching.describe
        recorder.run.after_a_reply = self.wire.restart_timing
        recorder.run.polls_in_real_time = "real_polls" in script.options
        self.program.forget_last_run()
        loops.begin_run(script.options)
        self.facts = {}
        clock.begin_run(script.seed)
        small_stand_ins.begin_run()
        watching.begin_run()
        world.begin_run(script.seed, "own_seeds" in script.options)
        for stand_in in self.stand_ins.values():
            stand_in._reset()

    def undo_changes(self) -> None:
        """A program may assign to `turtle.speed`, for one, and the next run must not see that."""
        for names, fresh in self.fresh_names:
            names.update(fresh)
            if len(names) > len(fresh):
                for added in names.keys() - fresh.keys():
                    del names[added]
        sys.path[:] = self.fresh_path
        sys.setrecursionlimit(self.recursion_limit)

    def execute(self, options: list[str]) -> None:
        module = types.ModuleType("__main__")
        vars(module).update(__file__=self.program.filename, __builtins__=builtins)
        sys.modules["__main__"] = module
        run = recorder.run
        ending = ("finished", "", 0)
        last_frame = None
        try:
            if self.missing_library is not None:
                recorder.end("unsupported", self.missing_library)
            code = self.program.code("traced" in options)
            run.notes |= self.program.imports.notes
            if "lines" in options:
                sys.settrace(watching.note_each_line)
            exec(code, vars(module))
        except recorder.EndOfRun:
            pass
        except SystemExit as leaving:
            if isinstance(leaving.code, str) and run.ending is None:  # Python prints it
                run.events.append((self.line_of(leaving), "said", leaving.code))
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.spare_memory = b""
            ending = self.ending_for(error)
            last_frame = next((place.frame for place in self.places_of(error)), None)
        sys.settrace(None)
        self.undo_changes()
        if run.ending is None and ending[0] != "limit":
            with contextlib.suppress(Exception, recorder.EndOfRun):  # the first error matters more
                run.finish_drawing()
        run.ending = run.ending or ending
        if run.ending[0] == "finished":
            for finish in run.before_ending:
                finish()
        if run.describe is not None and (last_frame is not None or watching.latest):
            recorder.stopped(ending[2], run.describe(last_frame))

    def places_of(self, error: BaseException) -> list[Place]:
        """The calls in the program's own file, the innermost first."""
        places = (Place(frame, line or 0) for frame, line in traceback.walk_tb(error.__traceback__))
        own = [each for each in places if each.frame.f_code.co_filename == self.program.filename]
        return own[::-1]

    def line_of(self, error: BaseException) -> int:
        return next((place.line for place in self.places_of(error)), 0)

    def place_in_a_neighbour(self, error: BaseException) -> str:
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            name = frame.f_code.co_filename
            if name == self.program.filename:
                place = ""
            elif frame.f_globals.get("__name__") in self.program.neighbours:
                place = f" (in {os.path.basename(name)}, line {line})"
        return place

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
        if lack := self.program.imports.lack_behind(error):
            return ("unsupported", lack, line)
        words = str(error) + self.look_into(error)
        if isinstance(error, SyntaxError) and error.filename == self.program.filename:
            words, line = error.msg, error.lineno or 0
            if sys.version_info < (3, 12):  # its author may have a Python that allows more
                words += f", in Python 3.{sys.version_info.minor}"
        words = world.without_addresses(words.replace(self.program.scratch + os.sep, ""))
        words = words[:LONGEST_PROBLEM] + self.place_in_a_neighbour(error)
        return ("error", type(error).__name__ + (": " + words if words else ""), line)

    def look_into(self, error: BaseException) -> str:
        """Gives what Python would suggest. A failure here must not hide the error itself."""
        with contextlib.suppress(Exception, recorder.EndOfRun):
            places = self.places_of(error)
            if places and not loops.is_a_try and not self.place_in_a_neighbour(error):
                self.facts = errors.facts_about(error, self.program.to_look_up(), places)
                return errors.suggestion_for(error)
        return ""

    def facts_about_the_ending(self) -> errors.Facts:
        kind, _, line = recorder.run.ending or ("", "", 0)
        if loops.is_a_try or line == 0 or kind not in ("endless", "limit", "animation", "finished"):
            return self.facts
        find = endings.facts_about_the_end if kind == "finished" else endings.facts_about_a_loop
        with contextlib.suppress(Exception):  # the ending matters more, as when memory has run out
            return find(self.program.to_look_up(), line)
        return {}

    def send_the_rest(self, is_spent: bool = False) -> None:
        run = recorder.run
        with self.wire.lock:
            used = self.wire.stop_timing()
            if run.unfinished_line:
                run.events.append((0, "said", run.unfinished_line))
            evaluations = watching.take_comparisons()
            is_spent = is_spent or threading.active_count() > 2  # they would go on drawing
            facts = {name: str(fact) for name, fact in self.facts_about_the_ending().items()}
            self.wire.report(
                used,
                ending=run.ending,
                evaluations=evaluations,
                doubt=run.doubt,
                spent=is_spent,
                facts=facts,
            )

    def give_a_glimpse(self, stopwatch: limits.Stopwatch) -> None:
        if live.is_on() and stopwatch.real_seconds_used() > SECONDS_BEFORE_A_GLIMPSE:
            self.wire.report(unfinished=recorder.run.unfinished_line)

    def end_from_outside(self, kind: str, problem: str) -> None:
        run = recorder.run
        if run.describe is not None:  # one more look at the loop's comparisons
            watching.watch_without_end()
            limits.real_sleep(0.02)
        frame = recorder.own_frame(loops.frame_of_the_program())
        line = (0 if live.is_on() else loops.line_of_the_endless_loop()) or recorder.line_of(frame)
        with contextlib.suppress(Exception, recorder.EndOfRun):  # the program is still at work
            run.finish_drawing()
            if run.describe is not None:
                recorder.stopped(line, run.describe(frame))
        if not run.may_still_print:
            run.ending = (kind, problem, line)
        self.send_the_rest(is_spent=True)

    def watch(self) -> None:
        """Ends a run that takes too long. Hitlab starts another process if it needs one."""
        wire = self.wire
        while wire.is_at_work.wait():  # so that a program which waits costs nothing
            limits.real_sleep(0.1)
            wire.is_at_work.clear()
            with wire.lock:
                if wire.stopwatch is None:
                    continue
                wire.is_at_work.set()
                ending = wire.stopwatch.limit_reached()
                if ending is None:
                    self.give_a_glimpse(wire.stopwatch)
                    continue
                try:
                    self.end_from_outside(*ending)
                finally:
                    limits.real_exit(0)


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036  # Hitlab then says what to install
        return
    limits.limit_this_process()
    warnings.simplefilter("ignore")
    host = Host(*sys.argv[1:])
    sys.argv = [host.program.filename]
    gc.freeze()  # looking for garbage would be a third of a long drawing's time
    gc.set_threshold(50_000)
    host.wire.send_line("ready")
    host.serve()


if __name__ == "__main__":
    main()
