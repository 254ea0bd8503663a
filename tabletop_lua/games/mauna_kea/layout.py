"""The measures under `layout` in table.yaml, by which the script places Mauna Kea's pieces."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tabletop_lua.games.interface import Plain

Length = Annotated[float, Field(gt=0, le=200)]
Offset = Annotated[float, Field(ge=-200, le=200)]
Seconds = Annotated[float, Field(ge=0, le=10)]
Spot = tuple[Offset, Offset]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Heights(_Part):
    board: Length
    mat: Length
    tile: Length


class Explorer(_Part):
    base: Offset
    sockets: Annotated[list[Spot], Field(min_length=1)]
    load_scale: Length


class Boat(_Part):
    deck: Offset
    seat: Offset
    first_slot: Offset
    slot_step: Offset


class Row(_Part):
    first: Spot
    step: Length
    places: Annotated[int, Field(ge=1, le=20)]


class Mat(_Part):
    hand: Row
    tab: Offset
    harbour: Row
    card: Spot


class Pauses(_Part):
    draw: Seconds
    lava: Seconds


class Layout(_Part):
    island: Length
    cell: Length
    mooring: Length
    heights: Heights
    explorer: Explorer
    boat: Boat
    mat: Mat
    pauses: Pauses


def read_layout(raw: object) -> Plain:
    """The layout as plain data."""
    return Layout.model_validate(raw).model_dump(mode="json")
