"""A program runs in a scratch folder. A file beside it is copied there when it is first asked for,
so the program can read its data and can change only the copy."""

from __future__ import annotations

import builtins
import contextlib
import io
import os
import pathlib
import shutil
from typing import Any

MOST_LISTED = 200  # files of one folder
LARGEST_LISTED = 1 << 20  # bytes
FOLDERS_UP = 2  # that a path such as ../data can reach
USES_A_PATH = ("open", "stat", "access", "chdir", "mkdir", "remove", "unlink")


class ScratchFolder:
    def __init__(self, top: str, folder_of_the_program: str) -> None:
        real = pathlib.Path(folder_of_the_program).resolve()
        names = real.parts[1:][-FOLDERS_UP:]
        self.top = top
        self.real_top = os.path.join(*real.parts[: len(real.parts) - len(names)])
        self.path = os.path.join(top, *names)
        self.asked_for: set[str] = set()  # once only, so that a file which it deletes stays away
        self.is_busy = False
        looks = [(builtins, "open"), (io, "open"), *((os, name) for name in USES_A_PATH)]
        for owner, name in (*looks, (os.path, "exists"), (os.path, "isfile"), (os.path, "isdir")):
            self.copy_before(owner, name)
        for name in ("listdir", "scandir"):
            self.copy_before(os, name, with_contents=True)
        for name in ("rename", "replace"):
            self.copy_before(os, name, with_contents=True, paths=2)

    def enter_afresh(self) -> None:
        self.empty()
        self.is_busy = True
        os.makedirs(self.path, exist_ok=True)
        os.chdir(self.path)
        self.is_busy = False

    def empty(self) -> bool:
        """Of a high score, for one. False if a file is still open, which Windows cannot delete."""
        self.is_busy = True
        is_empty = not self.asked_for and os.path.isdir(self.path) and not os.listdir(self.path)
        if not is_empty:
            os.chdir(os.path.dirname(self.top))
            shutil.rmtree(self.top, ignore_errors=True)
            is_empty = not os.path.exists(self.top)
        self.asked_for.clear()
        self.is_busy = False
        return is_empty

    def copy_before(
        self, owner: object, name: str, with_contents: bool = False, paths: int = 1
    ) -> None:
        """Changes a function so that the files which it is given are copied first."""
        real = getattr(owner, name)

        def on_the_copies(*arguments: Any, **options: Any) -> object:
            for path in arguments[:paths] or [options.get("file", options.get("path", "."))]:
                self.copy(path, with_contents)
            return real(*arguments, **options)

        setattr(owner, name, on_the_copies)
        pathlibs_own = getattr(pathlib, "_NormalAccessor", None)  # up to Python 3.10
        if getattr(pathlibs_own, name, None) is real:
            setattr(pathlibs_own, name, staticmethod(on_the_copies))

    def copy(self, path: object, with_contents: bool) -> None:
        if self.is_busy or not isinstance(path, (str, os.PathLike)):
            return
        self.is_busy = True
        with contextlib.suppress(OSError, ValueError):  # the program's own call will then say why
            name = os.path.relpath(os.fsdecode(path), self.top)
            if name.split(os.sep)[0] != os.pardir:
                self.copy_one(name)
                if with_contents:
                    self.copy_contents(name)
        self.is_busy = False

    def copy_one(self, name: str) -> None:
        original, copy = os.path.join(self.real_top, name), os.path.join(self.top, name)
        if name in self.asked_for:
            return
        self.asked_for.add(name)
        if os.path.isdir(original):
            os.makedirs(copy, exist_ok=True)
        elif os.path.isdir(os.path.dirname(original)):
            os.makedirs(os.path.dirname(copy), exist_ok=True)
            shutil.copyfile(original, copy)

    def copy_contents(self, folder: str) -> None:
        for name in sorted(os.listdir(os.path.join(self.real_top, folder)))[:MOST_LISTED]:
            inside = os.path.normpath(os.path.join(folder, name))
            if os.path.getsize(os.path.join(self.real_top, inside)) <= LARGEST_LISTED:
                self.copy_one(inside)
