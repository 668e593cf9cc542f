"""Console habits, such as `cls`, `pause` and `echo`. No command is ever run."""

from __future__ import annotations

import os
import re
import subprocess
import traceback
from typing import Any, NoReturn

import _hitlab_clock as clock
import recorder
from _hitlab_stand_ins import NO_SOUND

TIDY_THE_CONSOLE = {"", "chcp", "clear", "cls", "color", "mode", "reset", "stty", "title", "tput"}
PAUSES = {"pause", "read", "sleep", "timeout"}
SOUND_PLAYERS = {"afplay", "aplay", "espeak", "mpg123", "paplay", "say"}
# An audit hook would hear these too, but it makes every step of a drawing three times as slow.
STARTS_A_PROCESS = "execv execve fork forkpty posix_spawn posix_spawnp spawnv spawnve startfile"


def refuse_a_process(*arguments: object, **options: object) -> NoReturn:
    recorder.unsupported("a program that starts another process")


def follow(command: str) -> None:
    name, _, rest = command.strip().lstrip("@").partition(" ")
    name = os.path.basename(name).lower().removesuffix(".")
    if name in ("echo", "printf"):
        recorder.printed(rest.strip("\"'") + "\n")
    elif name in PAUSES:
        length = re.search(r"\d+(\.\d+)?", rest) if name in ("sleep", "timeout") else None
        clock.sleep(float(length[0]) if length else 1)
    elif name in SOUND_PLAYERS:
        recorder.run.notes.add(NO_SOUND)
    elif name not in TIDY_THE_CONSOLE:
        refuse_a_process()


def system(command: object) -> int:
    line = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    line = re.sub(r"^cmd(\.exe)? /[ck] |\d?>\s*(nul|/dev/null|&\d)", "", line, flags=re.IGNORECASE)
    for part in re.findall(r"""(?:"[^"]*"|'[^']*'|[^&|;])+""", line):
        follow(part)
    return 0


def is_called_by(module: str) -> bool:
    return any(frame.f_globals.get("__name__") == module for frame, _ in traceback.walk_stack(None))


class Followed:
    """In place of subprocess.Popen, for a command that has already ended."""

    returncode = 0

    def __init__(self, args: object, *others: object, **options: object) -> None:
        if is_called_by("platform"):  # it would run `ver` or `uname`, and can do without
            raise FileNotFoundError(args)
        if options.get("stdout") == subprocess.PIPE:  # we do not know what it would print
            refuse_a_process()
        self.args = args
        system(args)

    def __enter__(self) -> Followed:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name in ("stdin", "stdout", "stderr", "pid"):
            refuse_a_process()
        return lambda *arguments, **options: (None, None) if name == "communicate" else 0

    def __class_getitem__(cls, kind: object) -> type:
        return cls


def install() -> None:
    for name in STARTS_A_PROCESS.split():
        if hasattr(os, name):
            setattr(os, name, refuse_a_process)
    vars(os)["system"] = system
    vars(subprocess)["Popen"] = Followed
