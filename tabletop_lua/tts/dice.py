"""The six-sided Custom_Dice. Its origin is its centre, and its image is a grid of three by three cells."""

from typing import NamedTuple

EDGE = 0.66  # at scale 1
SHOWN = 0.93  # the share of a cell's width that its face shows


class Side(NamedTuple):
    rotation: tuple[int, int, int]  # puts it on top
    column: int
    row: int
    upside_down: bool = False  # in the image


# For the values 1 to 6.
SIDES = (
    Side((-90, 0, 0), 0, 2, upside_down=True),
    Side((0, 0, 0), 0, 1),
    Side((0, 0, -90), 1, 2),
    Side((0, 0, 90), 1, 1),
    Side((0, 0, -180), 2, 1),
    Side((90, 0, 0), 2, 2, upside_down=True),
)
