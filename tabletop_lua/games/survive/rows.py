"""Row tables that Survive's faces and pieces loop over.

Positions are in hex widths from the map's centre, with x to the east and y to the south. `turn` is in degrees clockwise
from east. A terrain that an editor adds gets spare art here, so that the pictures never lag behind the rules.
"""

from __future__ import annotations

import math
from typing import Any

Row = dict[str, Any]
Spot = tuple[int, int]  # column and row of the map

ROW_STEP = math.sqrt(3) / 2
NEIGHBOURS = {0: (2, 0), 60: (1, 1), 120: (-1, 1), 180: (-2, 0), 240: (-1, -1), 300: (1, -1)}  # by turn
CORNERS = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}
DEEPEST = 4

DRAWN_TERRAINS = ("beach", "forest", "mountain")
SPARE_TINTS = ("#d9705a", "#a784d6", "#a9b84a", "#d985b0", "#7f9cc9")
TIMINGS = {
    "picture": ("shark", "whale", "boat", "whirlpool", "volcano"),
    "power": ("dolphin", "wind", "move_serpent", "move_shark", "move_whale"),
    "reaction": ("kill_shark", "harpoon"),
}
PREY = {"serpent": ("swimmer", "boat"), "shark": ("swimmer",), "whale": ("boat",)}


def rows(data: dict[str, Any]) -> dict[str, Any]:
    """Every table, by the name that expressions know it by."""
    columns, lines = max(map(len, data["map"])), len(data["map"])
    backs = _backs(data)
    return {
        "extent": {"across": (columns + 1) / 2, "down": (lines - 1) * ROW_STEP + 1 / ROW_STEP},
        "hexes": _hexes(data, ((columns - 1) / 2, (lines - 1) / 2)),
        "corners": [{"id": key, "x": x, "y": y} for key, (x, y) in CORNERS.items() if data["landings"].get(key)],
        "terrains": _terrains(data, backs),
        "backs": backs,
        "values": sorted(set(data["explorers"])),
        "creatures": [
            {"kind": kind, "range": data["creatures"][kind]["range"], "prey": list(prey)} for kind, prey in PREY.items()
        ],
    }


def _hexes(data: dict[str, Any], centre: tuple[float, float]) -> list[Row]:
    marks = {(x, y): mark for y, line in enumerate(data["map"]) for x, mark in enumerate(line) if mark != " "}
    island = [spot for spot, mark in marks.items() if mark == "#"]

    def row(spot: Spot) -> Row:
        name = f"{chr(ord('A') + spot[1])}{spot[0]}"
        shores = [corner for corner, names in data["landings"].items() if name in names]
        return {
            "name": name,
            "x": (spot[0] - centre[0]) / 2,
            "y": (spot[1] - centre[1]) * ROW_STEP,
            "island": spot in island,
            "depth": min([DEEPEST, *(_steps(spot, other) for other in island)]) / DEEPEST,
            "serpent": name in data["serpent_starts"],
            "landings": [_landing(spot, corner, marks) for corner in shores],
        }

    return [row(spot) for spot in marks]


def _steps(one: Spot, other: Spot) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down + max(0, across - down) // 2


def _landing(spot: Spot, corner: str, marks: dict[Spot, str]) -> Row:
    """The jetty lies on the side that best faces the corner, among those on the map's rim if there are any."""
    east, south = CORNERS[corner]

    def merit(turn: int) -> tuple[bool, float]:
        x, y = NEIGHBOURS[turn]
        return (spot[0] + x, spot[1] + y) not in marks, east * x / 2 + south * y * ROW_STEP

    return {"x": east, "y": south, "turn": max(NEIGHBOURS, key=merit)}


def _backs(data: dict[str, Any]) -> list[Row]:
    return [
        {"id": back, "timing": timing}
        for timing, backs in TIMINGS.items()
        for back in backs
        if any(terrain["backs"].get(back) for terrain in data["terrains"])
    ]


def _terrains(data: dict[str, Any], backs: list[Row]) -> list[Row]:
    spare = [terrain["id"] for terrain in data["terrains"] if terrain["id"] not in DRAWN_TERRAINS]
    tints = {name: SPARE_TINTS[number % len(SPARE_TINTS)] for number, name in enumerate(spare)}
    return [
        {
            "id": terrain["id"],
            "number": number,
            "art": "ruins" if terrain["id"] in tints else terrain["id"],
            "colour": tints.get(terrain["id"], terrain["id"]),  # a drawn terrain's is in the palette
            "backs": [back for back in backs if terrain["backs"].get(back["id"])],
        }
        for number, terrain in enumerate(data["terrains"])
    ]
