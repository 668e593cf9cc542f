"""Small stand-ins for what first programs take from Windows and from Tk's dialogs. Only the program
and its neighbours get them, since other modules take `msvcrt` as a sign of Windows."""

from __future__ import annotations

import ast
import sys
import types
from collections.abc import Callable
from typing import Any

import _hitlab_clock as clock
import _hitlab_world as world
import recorder

PREFIX = "_hitlab_their_"
OF_WINDOWS = ("msvcrt", "winsound")
DIALOGS = ("messagebox", "simpledialog")
NO_SOUND = "Hitlab plays no sounds."
LOOKS_BEFORE_A_KEY = 3  # one or two may only be meant to throw an old key away

looks_for_a_key = 0


def getwch() -> str:
    return (world.ask() + "\r")[0]


def kbhit() -> bool:
    global looks_for_a_key
    looks_for_a_key += 1
    return looks_for_a_key % LOOKS_BEFORE_A_KEY == 0


def beep(frequency: object = 0, duration: float = 0) -> None:
    recorder.run.notes.add(NO_SOUND)
    clock.sleep(duration / 1000)


def show(title: object = "", message: object = "", **options: object) -> str:
    recorder.printed(f"{message or title}\n")
    clock.sleep(1)
    return "ok"


def ask_yes_or_no(title: object = "", message: object = "", **options: object) -> bool:
    return world.ask(f"{message} (y/n) ").lower().startswith("y")


def dialog_for(convert: Callable[[str], Any]) -> Callable[..., object]:
    """The real dialog stays until it holds an allowed value."""

    def ask(title: object, prompt: object, **options: Any) -> object:
        least, most = options.get("minvalue"), options.get("maxvalue")
        while True:
            typed = recorder.ask(f"{title}: {prompt} ", "text", least, most).text
            try:
                value = convert(typed)
            except ValueError:
                continue
            if (least is None or value >= least) and (most is None or value <= most):
                return value

    return ask


def add_module(name: str, *contents: tuple[str, object]) -> types.ModuleType:
    """Each of the contents is some names, and the value that they all have."""
    module = sys.modules[PREFIX + name] = types.ModuleType(name)
    for names, value in contents:
        vars(module).update(dict.fromkeys(names.split(), value))
    vars(module)["__all__"] = [each for each in vars(module) if not each.startswith("_")]

    def refuse(attribute: str) -> None:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        recorder.unsupported(f"{name}.{attribute}")

    vars(module)["__getattr__"] = refuse
    return module


def install() -> None:
    add_module(
        "msvcrt",
        ("getch getche", lambda: getwch().encode()),
        ("getwch getwche", getwch),
        ("kbhit", kbhit),
    )
    add_module(
        "winsound",
        ("Beep", beep),
        ("PlaySound MessageBeep", lambda *what: beep()),
        ("SND_ALIAS SND_ASYNC SND_FILENAME SND_LOOP SND_PURGE", 0),
        ("MB_OK MB_ICONASTERISK MB_ICONEXCLAMATION MB_ICONHAND", 0),
    )
    messagebox = add_module(
        "messagebox",
        ("showinfo showwarning showerror", show),
        ("askyesno askokcancel askretrycancel", ask_yes_or_no),
    )
    simpledialog = add_module(
        "simpledialog",
        ("askstring", dialog_for(str)),
        ("askinteger", dialog_for(int)),
        ("askfloat", dialog_for(float)),
    )
    add_module("tkinter", ("messagebox", messagebox), ("simpledialog", simpledialog))


def begin_run() -> None:
    global looks_for_a_key
    looks_for_a_key = 0


def put_them_in(node: ast.AST) -> None:
    """Changes an import so that it gets ours."""
    if isinstance(node, ast.ImportFrom):
        wants_dialogs = node.module == "tkinter" and all(n.name in DIALOGS for n in node.names)
        name = (node.module or "").removeprefix("tkinter.")
        if wants_dialogs or name in OF_WINDOWS or (name in DIALOGS and name != node.module):
            node.module = PREFIX + name
    elif isinstance(node, ast.Import):
        for alias in node.names:
            if alias.name in OF_WINDOWS:
                alias.name, alias.asname = PREFIX + alias.name, alias.asname or alias.name
