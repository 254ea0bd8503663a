"""The frozen rule data of the scenarios, and scripts that play by it, sound or broken on purpose."""

from functools import cache
from pathlib import Path

import yaml

from tabletop_lua.games import RULE_SETS
from tabletop_lua.script import Module, bundle, lua_literal
from tabletop_lua.script.bundler import rules_modules
from tabletop_lua.verify.playing import Subject

SEATS = ["Red", "Yellow", "Blue", "Purple"]

# The flaw's code stands on line 6, and changes `rules`. `sound` has the functions as they were.
_FLAWED = """local module = import("game.rules")
local new = module.new
module.new = function(data)
  local sound, rules = new(data), {}
  for name, call in pairs(sound) do rules[name] = call end
  %s
  return rules
end
return true"""


@cache
def _text(rules: str) -> str:
    return (Path(__file__).parents[1] / "scenarios" / rules / "rules.yaml").read_text(encoding="utf-8")


def raw_data(rules: str = "mauna-kea") -> dict:
    return yaml.load(_text(rules), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def subject(rules: str = "mauna-kea", **changes) -> Subject:
    return Subject(rules, RULE_SETS[rules].read_rules(raw_data(rules) | changes), SEATS)


def script(of: Subject, flaw: str = "") -> str:
    data = Module("content.rules", "content/rules.yaml", f"return {lua_literal(of.data)}")
    return bundle([*rules_modules(of.rules), data, Module("flaw", "flaw.lua", _FLAWED % flaw)], main="flaw")


def small() -> Subject:
    """Games that are over in a few dozen actions."""
    return subject(
        teams=[{"players": 2, "explorers": 2}, {"players": 3, "explorers": 1}],
        map=["# . #", ". @ V", "# . ."],
        berths=[{"id": side, "side": side, "cells": [cell]} for side, cell in [("north", "B1"), ("west", "A2")]],
        flows=[{"id": "triangle", "start": "C3", "heading": "west"}],
        last_round=4,
    )
