"""Survive's Lua rules, with rule data to play them on."""

import random
from functools import cache
from typing import Any

from tabletop_lua.games import RULE_SETS
from tests.lua_rules.harness import Rules
from tests.verify.frozen import raw_data

SWITCHES = ["coastal_boats", "strict_harpoon", "spare_empty_boats", "sink_anywhere", "unlimited_powers", "peek_own"]

# Uniform play drowns everybody and ends every ride and prowl at once.
WEIGHTS = {"embark": 8, "sail": 3, "climb": 3, "creature": 6, "ride": 3, "walk": 2, "react": 2}


def islet() -> dict[str, Any]:
    """A crowded pond with a short supply, where nearly every step meets somebody."""
    held = {"dolphin": 1, "wind": 1, "kill_shark": 1, "harpoon": 1}
    return {
        "explorers": [9, 1, 1],
        "moves": 4,
        "ride": 2,
        "boats": {"count": 5, "each": 1, "seats": 2},
        "creatures": {
            "serpent": {"count": 1, "range": 1},
            "shark": {"count": 2, "range": 3},
            "whale": {"count": 2, "range": 4},
        },
        "die": ["whale", "shark", "serpent", "shark", "whale", "whale"],
        "map": [". # # # # .", " # # # # # ", ". # # # # .", " # # # # # ", ". . # # . ."],
        "serpent_starts": ["E0"],
        "landings": {"nw": ["A0"], "ne": ["A10", "C10"], "sw": ["E2"], "se": ["E8", "E10"]},
        "terrains": [
            {"id": "sand", "backs": held | {"shark": 2, "whale": 2, "boat": 1, "harpoon": 2}},
            {"id": "reef", "backs": {}},
            {"id": "wood", "backs": {"shark": 1, "whale": 1, "boat": 2, "move_whale": 1, "move_serpent": 1}},
            {"id": "rock", "backs": {"whirlpool": 1, "move_shark": 1, "kill_shark": 1, "volcano": 1}},
        ],
    }


def largest() -> dict[str, Any]:
    """The standard island in the top left of a map of 15 rows by 29 columns."""
    standard = raw_data("survive")["map"]
    island = {(x, y) for y, row in enumerate(standard) for x, mark in enumerate(row) if mark == "#"}
    return {
        "map": ["".join("#" if (x, y) in island else " ."[(x + y) % 2] for x in range(29)) for y in range(15)],
    }


class Survive(Rules):
    name = "survive"
    ending = "end_moves"

    def switches(self, seed: int) -> dict[str, bool]:
        dice = random.Random(seed)
        return {switch: dice.random() < 0.3 for switch in SWITCHES}

    def prefer(self, texts: list[str], dice: random.Random) -> str:
        verbs = sorted({text.split()[0] for text in texts})
        verb = dice.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])[0]
        return dice.choice([text for text in texts if text.split()[0] == verb])


def data_with(changes: dict[str, Any]) -> dict[str, Any]:
    return RULE_SETS["survive"].read_rules(raw_data("survive") | changes)


@cache
def rules_for(name: str) -> Survive:
    return Survive(data_with({"standard": dict, "islet": islet, "largest": largest}[name]()))
