"""Mauna Kea's Lua rules in a bare interpreter, with rule data to play them on."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from lupa.lua52 import LuaRuntime, lua_type

from tabletop_lua.script import bundle_rules, lua_literal

FROZEN = Path(__file__).parents[1] / "scenarios" / "mauna-kea" / "rules.yaml"
SEATS = ["Yellow", "Purple", "Red", "Blue"]
CORNERS = ["nw", "ne", "sw", "se"]

# A hook of 1 is exact. The loop that calls it and the few instructions around the call are counted too.
TOOLS = """
local tools = {}
function tools.count(call, ...)
  local instructions = 0
  debug.sethook(function() instructions = instructions + 1 end, "", 1)
  local result = call(...)
  debug.sethook()
  return instructions, result
end
function tools.copy(tree)
  local copy = {}
  for key, value in pairs(tree) do
    copy[key] = type(value) == "table" and tools.copy(value) or value
  end
  return copy
end
function tools.first_shared(...)
  local met = {}
  local function visit(tree, path)
    if met[tree] then return met[tree] .. " is " .. path end
    met[tree] = path
    for key, value in pairs(tree) do
      local shared = type(value) == "table" and visit(value, path .. "." .. key)
      if shared then return shared end
    end
  end
  return visit({ ... }, "argument")
end
function tools.lines(list)
  return table.concat(list, "\\n")
end
return tools
"""


def standard() -> dict[str, Any]:
    """The frozen rule data, in the shape that an engine is given."""
    data = yaml.safe_load(FROZEN.read_text(encoding="utf-8"))
    data["map"] = [row.replace(" ", "") for row in data["map"]]
    for task in data["cards"]["tasks"]:
        task["needs"] = {"capacity": 0, "artifacts": [], "full_boats": 0} | task["needs"]
    return data


def islet() -> dict[str, Any]:
    """Not square, with other costs and artifacts, many forks and few tiles: games are short and end in every way."""
    data = standard()
    data["map"] = ["#..#.", ".@V@#", "#.#..", "..#.#"]
    data["teams"] = [{"players": players, "explorers": 2} for players in (2, 3, 4)]
    data["berths"] = [
        {"id": "N", "side": "north", "cells": ["A1", "B1"]},
        {"id": "E", "side": "east", "cells": ["E2"]},
        {"id": "W", "side": "west", "cells": ["A2", "A3"]},
    ]
    data["flows"] = [
        {"id": "ash", "start": "C3", "heading": "south"},
        {"id": "ember", "start": "C1", "heading": "east"},
    ]
    data["lava_tiles"] = {"straight": 1, "bend": 2, "fork": 3}
    data["costs"] = {"jungle": 1, "water": 3, "board": 2}
    data["last_round"] = 9
    data["artifacts"].insert(1, {"id": "jade", "points": 4})
    data["start_tiles"].append({"id": "twin", "face": "JMJM", "marks": {"nw": "jade", "se": "jade"}, "count": 9})
    for tile in data["terrain_tiles"]:
        tile["count"] = 3 if "M" in tile["face"] else 0 if tile["face"] == "WWWW" else 1
    data["cards"]["actions"]["helicopter"]["range"] = 2
    return data


def largest() -> dict[str, Any]:
    """The standard island in the middle of a map of 15 by 15, with the berths moved out to its coast."""
    data = standard()
    data["map"] = ["." * 15] * 3 + [f"...{row}..." for row in data["map"]] + ["." * 15] * 3
    for flow, start in zip(data["flows"], ["I7", "I9", "G9", "G7"], strict=True):
        flow["start"] = start
    coast = {"north": ["A1", "O1"], "east": ["O2", "O14"], "south": ["O15", "A15"], "west": ["A14", "A2"]}
    for berth in data["berths"]:
        berth["cells"] = [coast[berth["side"]].pop()]
    return data


def plain(value: Any) -> Any:
    """Lua data as JSON data. It fails on a list with holes, mixed keys, a fraction or a function."""
    if lua_type(value) != "table":
        assert isinstance(value, str | int) or value is None, value
        return value
    items = dict(value.items())
    if items and all(isinstance(key, str) for key in items):
        return {key: plain(item) for key, item in items.items()}
    return [plain(items[place + 1]) for place in range(len(items))]


def square_name(x: int, y: int) -> str:
    return f"{chr(65 + x // 2)}{y // 2 + 1}{CORNERS[y % 2 * 2 + x % 2]}"


class Rules:
    """`lua` is the table that `new(data)` gives; states stay Lua tables."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.runtime = LuaRuntime(unpack_returned_tuples=True)
        self.runtime.execute(bundle_rules("mauna-kea"))
        self.tools = self.runtime.execute(TOOLS)
        self.lua = self.module("rules").new(self.table(data))

    def module(self, name: str) -> Any:
        return self.runtime.globals().MOD["import"](f"game.{name}")

    def table(self, value: Any) -> Any:
        return self.runtime.eval(lua_literal(value))

    def setup(self, players: int, advanced: bool, start: str = "random") -> Any:
        return self.lua.setup(self.table({"advanced": advanced, "start": start}), self.table(SEATS[:players]))

    def legal(self, state: Any) -> list[str]:
        return self.tools.lines(self.lua.legal(state)[0]).splitlines()

    def choose(self, state: Any, dice: random.Random) -> str:
        """A player picks the kind of action first; otherwise nearly every action would be `lay`."""
        texts = self.legal(state)
        if self.lua.actor(state) == "chance":
            return dice.choices(texts, plain(self.lua.legal(state)[1]))[0]
        verbs = [verb for verb in sorted({text[:4] for text in texts}) for _ in range(5 if verb == "step" else 1)]
        verb = "boar" if "boar" in verbs else dice.choice(verbs)
        return dice.choice([text for text in texts if text.startswith(verb)])

    def playout(self, seed: int) -> Iterator[tuple[Any, str]]:
        """A game's one state and the action chosen in it, which the caller applies before going on."""
        dice = random.Random(seed)
        state = self.setup(2 + seed % 3, advanced=seed % 2 == 1, start=dice.choice(["random", "Purple"]))
        while self.lua.actor(state):
            yield state, self.choose(state, dice)


@cache
def rules_for(name: str) -> Rules:
    return Rules({"standard": standard, "islet": islet, "largest": largest}[name]())
