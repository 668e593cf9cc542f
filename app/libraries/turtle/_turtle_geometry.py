"""Where a turtle is and which way it faces.

A shot can end exactly on the target's edge, so the order of each sum here matters: it gives the
real module's result to the last bit. tests/programs/turtle_agrees.py checks that.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from typing import Any

if sys.version_info >= (3, 10):
    to_radians, to_degrees, length_of = math.radians, math.degrees, math.hypot
else:  # Python 3.9's turtle rounds differently

    def to_radians(angle: float) -> float:
        return angle * math.pi / 180.0

    def to_degrees(angle: float) -> float:
        return angle * 180.0 / math.pi

    def length_of(x: float, y: float) -> float:
        return math.pow(x**2 + y**2, 0.5)


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    angle = to_radians(degrees)
    cosine, sine = math.cos(angle), math.sin(angle)
    return x * cosine - y * sine, y * cosine + x * sine


class Vec2D(tuple[float, float]):
    def __new__(cls, x: float, y: float) -> Vec2D:
        return tuple.__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, (int, float)) else NotImplemented

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return length_of(self[0], self[1])

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> Vec2D:
        return Vec2D(*turned(self[0], self[1], angle))


class Walker:
    """Its own names start with an underscore, since students add names to their turtles."""

    _full_turn = 360.0
    _degrees_in_a_unit = 1.0
    _is_compass = False  # in "logo" mode 0 is north and angles go clockwise

    def _start_again(self) -> None:
        self._x, self._y = 0.0, 0.0
        self._facing = (0.0, 1.0) if self._is_compass else (1.0, 0.0)

    def _walk(self, path: Sequence[float]) -> None:
        """`path` is x, y, x, y and so on, from where the turtle stands."""
        self._x, self._y = path[-2:]

    def _turn(self, angle: float) -> None:
        self._facing = turned(*self._facing, angle * self._degrees_in_a_unit)

    def _bearing(self, x: float, y: float) -> float:
        angle = round(to_degrees(math.atan2(y, x)), 10) % 360.0 / self._degrees_in_a_unit
        return (self._full_turn / 4 - angle if self._is_compass else angle) % self._full_turn

    def _way_to(self, x: Any, y: Any) -> tuple[float, float]:
        if isinstance(x, Walker):
            x, y = x._x, x._y
        elif y is None:
            x, y = Vec2D(*x)
        return x - self._x, y - self._y

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._full_turn, self._degrees_in_a_unit = fullcircle, 360 / fullcircle

    def radians(self) -> None:
        self.degrees(math.tau)

    def forward(self, distance: float) -> None:
        x, y = self._x, self._y
        self._walk((x, y, x + self._facing[0] * distance, y + self._facing[1] * distance))

    def back(self, distance: float) -> None:
        Walker.forward(self, -distance)

    def left(self, angle: float) -> None:
        self._turn(angle)

    def right(self, angle: float) -> None:
        self._turn(-angle)

    def goto(self, x: Any, y: Any = None) -> None:
        if y is None:
            x, y = Vec2D(*x)
        self._way_to(x, y)  # raises TypeError unless both are numbers
        self._walk((self._x, self._y, x, y))

    def setx(self, x: float) -> None:
        Walker.goto(self, x, self._y)

    def sety(self, y: float) -> None:
        Walker.goto(self, self._x, y)

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def setheading(self, to_angle: float) -> None:
        change = to_angle - self._bearing(*self._facing)
        half = self._full_turn / 2
        self._turn(((-change if self._is_compass else change) + half) % self._full_turn - half)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """It walks round a regular polygon inside the circle."""
        extent = self._full_turn if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6.0, 59.0) * (abs(extent) / self._full_turn))
        corner = 1.0 * extent / steps
        side = 2.0 * radius * math.sin(to_radians(corner / 2) * self._degrees_in_a_unit)
        if radius < 0:
            side, corner = -side, -corner
        path = [self._x, self._y]
        Walker._turn(self, corner / 2)
        for _ in range(steps):
            path += (path[-2] + self._facing[0] * side, path[-1] + self._facing[1] * side)
            Walker._turn(self, corner)
        self._walk(path)
        self._turn(-corner / 2)

    def pos(self) -> Vec2D:
        return Vec2D(self._x, self._y)

    def xcor(self) -> float:
        return self._x

    def ycor(self) -> float:
        return self._y

    def heading(self) -> float:
        return self._bearing(*self._facing)

    def towards(self, x: Any, y: Any = None) -> float:
        return self._bearing(*self._way_to(x, y))

    def distance(self, x: Any, y: Any = None) -> float:
        return length_of(*self._way_to(x, y))

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    position = pos
