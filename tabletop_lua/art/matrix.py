"""Affine maps and pixel rectangles in an image, where y runs down."""

import math
from typing import NamedTuple, Self

Box = tuple[float, float, float, float]  # x, y, width, height


class Rect(NamedTuple):
    """Whole pixels, in the order that Pillow takes."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return max(0, self.right - self.left), max(0, self.bottom - self.top)

    @property
    def area(self) -> int:
        return math.prod(self.size)

    def within(self, other: "Rect") -> "Rect":
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Rect") -> "Rect":
        return Rect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def grown(self, margin: int) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, x: int, y: int) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)


class Matrix(NamedTuple):
    """As in SVG: (x, y) goes to (a x + c y + e, b x + d y + f). Each method acts on points before this map does."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def move(self, x: float, y: float) -> Self:
        return type(self)(*self[:4], *self.apply(x, y))

    def scale(self, x: float, y: float) -> Self:
        return type(self)(self.a * x, self.b * x, self.c * y, self.d * y, self.e, self.f)

    def rotate(self, degrees: float, x: float = 0, y: float = 0) -> Self:
        """Clockwise about (x, y)."""
        if not degrees:
            return self
        cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
        a, b, c, d, e, f = self.move(x, y)
        return type(self)(a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f).move(-x, -y)

    def onto(self, box: Box) -> Self:
        """The map that takes the unit square to where this one takes `box`."""
        return self.move(*box[:2]).scale(*box[2:])

    def shifted(self, x: float, y: float) -> Self:
        """Moved afterwards, in pixels."""
        return self._replace(e=self.e + x, f=self.f + y)

    def inverse(self) -> Self:
        a, b, c, d, e, f = self
        size = a * d - b * c
        return type(self)(d / size, -b / size, -c / size, a / size).move(-e, -f)

    @property
    def stretch(self) -> tuple[float, float]:
        """How long the unit steps along x and y become."""
        return math.hypot(self.a, self.b), math.hypot(self.c, self.d)

    @property
    def is_square_on(self) -> bool:
        """Whether edges stay level and upright, as after quarter turns and mirroring."""
        return abs(self.b) + abs(self.c) < 1e-7 or abs(self.a) + abs(self.d) < 1e-7

    def extent(self, box: Box = (0, 0, 1, 1)) -> tuple[float, float, float, float]:
        x, y, width, height = box
        xs, ys = zip(*(self.apply(x + i * width, y + j * height) for i in (0, 1) for j in (0, 1)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def covering(self, box: Box = (0, 0, 1, 1)) -> Rect:
        """Every pixel that `box` touches."""
        left, top, right, bottom = (round(edge, 4) for edge in self.extent(box))
        return Rect(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))

    def snapped(self) -> Rect:
        """The unit square with each edge on the nearest pixel boundary, so that neighbours meet without a seam."""
        return Rect(*(math.floor(round(edge, 4) + 0.5) for edge in self.extent()))

    def svg(self) -> str:
        return f"matrix({numbers(*self)})"


def numbers(*values: float) -> str:
    return " ".join(f"{round(value, 7) + 0.0:.8g}" for value in values)
