"""What turtle and graphics.py both take from Tk: its errors, colours, fonts and pictures."""

from __future__ import annotations

import base64
import functools
import itertools
import os
import re
import struct
import weakref
import zlib
from typing import Any, NoReturn

import _hitlab_live as live
import recorder

POINTS_IN_A_PIXEL = 0.75
FONT_STYLES = {"normal", "bold", "roman", "italic", "underline", "overstrike"}
FIXED_WIDTH_FACES = ("courier", "mono", "consol", "menlo", "monaco", "fixed", "terminal")
PICTURE_KINDS = (b"GIF8", b"\x89PNG", b"P5", b"P6")
MOST_PIXELS = 4_000_000

with open(os.path.join(os.path.dirname(__file__), "tk_colours.txt")) as table:
    _words = table.read().split()
COLOURS = dict(zip(_words[::2], _words[1::2]))


class TclError(Exception):
    pass


@functools.lru_cache(maxsize=1024)
def rgb_of(colour: str) -> bytes | None:
    digits = COLOURS.get(colour.replace(" ", "").lower())
    if digits is None and re.fullmatch("#([0-9a-fA-F]{3}){1,4}", colour):
        each = len(colour) // 3
        digits = "".join((colour[at : at + each] * 2)[:2] for at in range(1, len(colour), each))
    return bytes.fromhex(digits) if digits is not None else None


def checked_colour(colour: object) -> str:
    """An empty one draws nothing."""
    name = " ".join(map(str, colour)) if isinstance(colour, (tuple, list)) else str(colour or "")
    if name not in COLOURS and name and rgb_of(name) is None:
        raise TclError(f'{"invalid" if name.startswith("#") else "unknown"} color name "{name}"')
    return name


def ink(colour: object) -> str:
    """As the record names a pen's colour."""
    name = checked_colour(colour)
    return "" if name == "black" else name or "none"


def refuse_attribute(owner: object, name: str, tks_own: tuple[str, ...]) -> NoReturn:
    """The real object has those of Tk's. Any other unknown name is the program's own slip."""
    if name in tks_own:
        recorder.unsupported(f"{type(owner).__name__}.{name}")
    raise AttributeError(f"'{type(owner).__name__}' object has no attribute '{name}'")


def checked_width(width: Any) -> float:
    try:
        if float(width) >= 0:
            return float(width)
    except (TypeError, ValueError):
        pass
    raise TclError(f'bad screen distance "{width}"')


def read_font(font: Any) -> tuple[float, dict[str, object]]:
    """Gives its size in points, and its part of a shape's look."""
    if isinstance(font, (tuple, list)):
        parts = [str(part) for part in font]
        face, size, styles = "".join(parts[:1]), "".join(parts[1:2]), " ".join(parts[2:]).split()
    else:  # such as "Arial 12 bold"
        face = str(font)
        size = next(iter(re.findall(r"(?<= )-?\d+", face)), "")
        styles = [word for word in face.split() if word in FONT_STYLES]
    try:
        points = float(size or 0) or 12
    except ValueError:
        raise TclError(f'expected integer but got "{size}"') from None
    for style in styles:
        if style not in FONT_STYLES:
            raise TclError(f'unknown font style "{style}"')
    look: dict[str, object] = dict.fromkeys({"bold", "italic", "underline"} & set(styles), True)
    if any(name in face.lower() for name in FIXED_WIDTH_FACES):
        look["fixed_width"] = True
    return (points if points > 0 else -points * POINTS_IN_A_PIXEL), look


def as_png(width: int, height: int, rgba: bytes | bytearray) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(f">I{len(data) + 4}sI", len(data), name + data, zlib.crc32(name + data))

    rows = b"".join(b"\0" + rgba[at : at + 4 * width] for at in range(0, len(rgba), 4 * width))
    header = chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 6, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")
    )


def forget_picture(number: int) -> None:
    recorder.run.events.append((0, "picture", number, None))


class Picture:
    """Pixels with red, green, blue and opacity. Hitlab reads a file's for it, and draws them."""

    numbers = itertools.count(1)

    def __init__(self, width: int, height: int, rgba: bytes | None = None) -> None:
        if width * height > MOST_PIXELS:
            recorder.unsupported("a picture of more than 4 million pixels")
        self.width, self.height = width, height
        self.rgba = bytearray(rgba or 4 * width * height)
        self.number = next(self.numbers)
        self.is_sent = False
        # So that an animation with a new picture in each frame stays in flat memory.
        weakref.finalize(self, forget_picture, self.number)

    @classmethod
    def from_file(cls, name: str) -> Picture:
        if live.player is None:
            recorder.unsupported("pictures in a test")
        try:
            with open(name, "rb") as file:
                data = file.read()
        except OSError as error:
            raise TclError(f'couldn\'t open "{name}": {str(error.strerror).lower()}') from None
        if len(data) > 4 * MOST_PIXELS:
            recorder.unsupported("a picture of more than 16 MB")
        if data.startswith(PICTURE_KINDS):
            given = live.player.exchange(reads=base64.b64encode(data).decode())
            if given.kind == "picture":
                return cls(int(given.x), int(given.y), given.data)
        raise TclError(f'couldn\'t recognize data in image file "{name}"')

    def look(self) -> dict[str, object]:
        """For a shape that shows it."""
        if not self.is_sent and self.rgba:
            self.is_sent = True
            png = base64.b64encode(as_png(self.width, self.height, self.rgba)).decode()
            recorder.add(0, "picture", self.number, png, same_step=True)
        return {"picture": self.number}
