"""The pictures of graphics.py."""

from __future__ import annotations

import os
from typing import Any, NoReturn

import _hitlab_live as live
import _hitlab_tk as tk
import recorder
from _graphics_shapes import Point, _Anchored

files: dict[str, tk.Picture] = {}  # an animation may open the same one for every frame
changed: dict[int, Image] = {}  # by setPixel, and not shown yet


def show_changes() -> None:
    while changed:
        changed.popitem()[1]._record()


def reset() -> None:
    files.clear()
    changed.clear()
    recorder.run.before_waiting.append(show_changes)


class Image(_Anchored):
    _form = "image"

    def __init__(self, p: Point, *pixmap: Any) -> None:
        super().__init__(p)
        if not live.is_on():
            recorder.unsupported("pictures in a test")
        self._shares_its_pixels = len(pixmap) == 1
        if len(pixmap) == 1:
            name = os.fspath(pixmap[0])
            self._picture = files[name] = files.get(name) or tk.Picture.from_file(name)
        else:
            width, height = pixmap
            self._picture = tk.Picture(int(width), int(height))

    def __getattr__(self, name: str) -> NoReturn:
        tk.refuse_attribute(self, name, tks_own=("img",))

    def __repr__(self) -> str:
        return f"Image({self.anchor}, {self.getWidth()}, {self.getHeight()})"

    def _described(self) -> dict[str, Any]:
        return {"look": self._picture.look()}

    def _place_of(self, x: int, y: int) -> int:
        for each in (x, y):
            if not isinstance(each, int):
                raise tk.TclError(f'expected integer but got "{each}"')
        is_inside = 0 <= x < self._picture.width and 0 <= y < self._picture.height
        return 4 * (y * self._picture.width + x) if is_inside else -1

    def clone(self) -> Image:
        self._shares_its_pixels = True
        return super().clone()

    def getWidth(self) -> int:
        return self._picture.width

    def getHeight(self) -> int:
        return self._picture.height

    def getPixel(self, x: int, y: int) -> list[int]:
        if (at := self._place_of(x, y)) < 0:
            raise tk.TclError("pyimage1 get: coordinates out of range")
        return list(self._picture.rgba[at : at + 3])

    def setPixel(self, x: int, y: int, color: str) -> None:
        if (rgb := tk.rgb_of("" + color)) is None:
            raise tk.TclError(f'can\'t parse color "{color}"')
        if (at := self._place_of(x, y)) < 0:
            return
        if self._shares_its_pixels:
            old, self._shares_its_pixels = self._picture, False
            self._picture = tk.Picture(old.width, old.height, bytes(old.rgba))
        self._picture.rgba[at : at + 4] = rgb + b"\xff"
        self._picture.is_sent = False
        changed[id(self)] = self

    def save(self, filename: str) -> None:
        """Into the scratch folder, and as a PNG whatever its name, which only Hitlab reads back."""
        files.pop(filename, None)
        with open(filename, "wb") as file:
            file.write(tk.as_png(self._picture.width, self._picture.height, self._picture.rgba))
        recorder.run.notes.add("Hitlab keeps none of the files that a program saves.")
