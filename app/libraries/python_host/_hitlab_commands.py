"""Console habits, such as `cls`, `pause` and `getch`. No command is ever run."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import types
from typing import Any, NoReturn

import _hitlab_clock as clock
import _hitlab_world as world
import recorder

TIDY_THE_CONSOLE = {"", "chcp", "clear", "cls", "color", "mode", "reset", "stty", "title", "tput"}
PAUSES = {"pause", "read", "sleep", "timeout"}
SOUND_PLAYERS = {"afplay", "aplay", "espeak", "mpg123", "paplay", "say"}
NO_SOUND = "Hitlab plays no sounds."
# An audit hook would hear these too, but it makes every step of a drawing three times as slow.
STARTS_A_PROCESS = "execv execve fork forkpty posix_spawn posix_spawnp spawnv spawnve startfile"
LOOKS_BEFORE_A_KEY = 3  # one or two may only be meant to throw an old key away

looks_for_a_key = 0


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


class Followed:
    """In place of subprocess.Popen, for a command that has already ended."""

    returncode = 0

    def __init__(self, args: object, *others: object, **options: object) -> None:
        self.args = args
        system(args)

    def __enter__(self) -> Followed:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name in ("stdin", "stdout", "stderr", "pid"):
            refuse_a_process()
        return lambda *arguments, **options: (b"", b"") if name == "communicate" else 0

    def __class_getitem__(cls, kind: object) -> type:
        return cls


def getwch() -> str:
    return (world.ask() + "\r")[0]


def kbhit() -> bool:
    global looks_for_a_key
    looks_for_a_key += 1
    return looks_for_a_key % LOOKS_BEFORE_A_KEY == 0


def beep(frequency: object = 0, duration: float = 0) -> None:
    recorder.run.notes.add(NO_SOUND)
    clock.sleep(duration / 1000)


def windows_module(name: str) -> types.ModuleType:
    """Only the program itself gets these, since other modules take them as a sign of Windows."""
    module = types.ModuleType(name)
    if name == "msvcrt":
        vars(module).update(dict.fromkeys(("getch", "getche"), lambda: getwch().encode()))
        vars(module).update(getwch=getwch, getwche=getwch, kbhit=kbhit)
    else:
        flags = "SND_ALIAS SND_ASYNC SND_FILENAME SND_LOOP SND_PURGE MB_OK MB_ICONASTERISK"
        vars(module).update(dict.fromkeys(f"{flags} MB_ICONEXCLAMATION MB_ICONHAND".split(), 0))
        vars(module).update(dict.fromkeys(("PlaySound", "MessageBeep"), lambda *what: beep()))
        vars(module).update(Beep=beep)
    return module


def install() -> None:
    for name in ("msvcrt", "winsound"):
        sys.modules["_hitlab_" + name] = windows_module(name)
    for name in STARTS_A_PROCESS.split():
        if hasattr(os, name):
            setattr(os, name, refuse_a_process)
    vars(os)["system"] = system
    vars(subprocess)["Popen"] = Followed


def begin_run() -> None:
    global looks_for_a_key
    looks_for_a_key = 0
