"""The shape of rules.yaml. The upper limits keep the pieces on their mats and the panels readable."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tabletop_lua.games.rule_data import Count, Part, matching

Kind = Literal["serpent", "shark", "whale"]

KINDS = ("serpent", "shark", "whale")
PICTURES = ("shark", "whale", "boat", "whirlpool", "volcano")
HELD = ("dolphin", "wind", "move_serpent", "move_shark", "move_whale", "kill_shark", "harpoon")
BACKS = (*PICTURES, *HELD)
PUBLISHED_RULES = ("coastal_boats", "strict_harpoon", "spare_empty_boats")
SWITCHES = ("coastal_boats", "strict_harpoon", "spare_empty_boats", "sink_anywhere", "unlimited_powers", "peek_own")


def _padded(rows: list[str]) -> list[str]:
    width = max(map(len, rows))
    return [row.ljust(width) for row in rows]


def _ascending(values: list[int]) -> list[int]:
    return sorted(values)


# No underscore, so that the piece `land_<terrain>_<back>` has one meaning.
TerrainId = Annotated[
    str, matching(r"[a-z][a-z0-9]{0,23}", "an id: write a small letter, then up to 23 small letters or digits")
]
HexName = Annotated[
    str, matching(r"[A-Z](0|[1-9][0-9]?)", "a hex: write its row's capital letter and its column, such as G11")
]
MapRow = Annotated[
    str, matching(r"[.# ]{0,29}", "a row of the map: use up to 29 of . (sea), # (island) and spaces, in quotes")
]
Reach = Annotated[int, Field(ge=1, le=4)]
Landing = Annotated[list[HexName], Field(min_length=1, max_length=6)]


class Boats(Part):
    count: int = Field(ge=1, le=24)
    each: int = Field(ge=1, le=4)
    seats: int = Field(ge=1, le=4)


class Species(Part):
    count: int = Field(ge=0, le=12)
    range: Reach


class Creatures(Part):
    serpent: Species
    shark: Species
    whale: Species


class Landings(Part):
    nw: Landing
    ne: Landing
    sw: Landing
    se: Landing


class Backs(Part):
    shark: Count = 0
    whale: Count = 0
    boat: Count = 0
    whirlpool: Count = 0
    volcano: Count = 0
    dolphin: Count = 0
    wind: Count = 0
    move_serpent: Count = 0
    move_shark: Count = 0
    move_whale: Count = 0
    kill_shark: Count = 0
    harpoon: Count = 0


class Terrain(Part):
    id: TerrainId
    backs: Backs

    @property
    def tiles(self) -> int:
        return sum(count for _, count in self.backs)


class RuleData(Part):
    players: list[Annotated[int, Field(ge=2, le=4)]] = Field(min_length=1)
    explorers: Annotated[
        list[Annotated[int, Field(ge=1, le=9)]], Field(min_length=1, max_length=12), AfterValidator(_ascending)
    ]
    moves: Reach
    ride: Reach
    boats: Boats
    creatures: Creatures
    die: list[Kind] = Field(min_length=6, max_length=6)
    map: Annotated[list[MapRow], Field(min_length=1, max_length=15), AfterValidator(_padded)]
    serpent_starts: list[HexName]
    landings: Landings
    terrains: list[Terrain] = Field(min_length=1, max_length=6)
