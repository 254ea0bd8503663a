"""The measures under `layout` in table.yaml, by which the script places Survive's pieces."""

from typing import Annotated

from pydantic import Field

from tabletop_lua.games.interface import Plain
from tabletop_lua.games.measures import Length, Measures, Offset, Row, Seconds, Size, Spot


class Heights(Measures):
    board: Length
    mat: Length


class Explorer(Measures):
    width: Annotated[Length, Field(le=2)]
    height: Length


class Boat(Measures):
    size: Size
    deck: Offset
    seat_step: Length


class Corner(Measures):
    at: Spot
    size: Size


class Mat(Measures):
    waiting: Row
    boats: Row
    hand: Row
    shown: Spot
    die: Spot


class Supply(Measures):
    at: Spot
    step: Offset
    row: Offset


class Pauses(Measures):
    sink: Seconds
    roll: Seconds


class Reaction(Measures):
    wait: Seconds
    timer: Seconds


class Layout(Measures):
    board: Size
    sea: Size
    hex: Length
    heights: Heights
    terrain_heights: Annotated[list[Length], Field(min_length=1)]
    explorer: Explorer
    creature: Size
    boat: Boat
    corner: Corner
    mat: Mat
    die_scale: Length
    supply: Supply
    pauses: Pauses
    reaction: Reaction


def read_layout(raw: object) -> Plain:
    """The layout as plain data."""
    return Layout.model_validate(raw).model_dump(mode="json")
