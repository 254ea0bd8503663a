"""The documented Lua API, read from the table in api.txt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

# Classes that a script reaches by name. The others are only ever values, such as an Object.
STATIC_CLASSES = (
    *("Backgrounds", "Color", "Global", "Grid", "Hands", "Info", "JSON", "Lighting", "MusicPlayer", "Notes"),
    *("Physics", "Player", "Tables", "Time", "Timer", "Turns", "UI", "Vector", "Wait", "WebRequest"),
)

# The part of Lua's standard library that TTS keeps.
LUA_GLOBALS = (
    *("_G", "_MOONSHARP", "_VERSION", "assert", "bit32", "collectgarbage", "coroutine", "dynamic", "error"),
    *("getmetatable", "ipairs", "math", "next", "os", "pairs", "pcall", "rawequal", "rawget", "rawlen", "rawset"),
    *("select", "setmetatable", "string", "table", "tonumber", "tostring", "type", "xpcall"),
)


@dataclass(frozen=True)
class Parameter:
    """An argument, or a key of a table argument. `type` may list alternatives, as in `Vector|float`."""

    name: str
    type: str
    optional: bool = False
    fields: tuple["Parameter", ...] = ()


@dataclass(frozen=True)
class Variable:
    type: str
    read_only: bool = False


@dataclass
class Class:
    variables: dict[str, Variable] = field(default_factory=dict)
    functions: dict[str, tuple[Parameter, ...]] = field(default_factory=dict)


@dataclass
class Api:
    """`classes["base"]` holds the free functions. `events` is by scope: universal, global or object."""

    classes: dict[str, Class] = field(default_factory=dict)
    events: dict[str, Class] = field(default_factory=dict)
    enums: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def documented() -> Api:
    """Every documented class, event and enumeration."""
    api = Api()
    section = Class()
    for line in Path(__file__).with_name("api.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#") or line == "[enums]":
            continue
        if line.startswith("[events "):
            section = api.events[line[8:-1]] = Class()
        elif line.startswith("["):
            section = api.classes[line[1:-1]] = Class()
        elif " = " in line:
            name, values = line.split(" = ")
            api.enums[name] = tuple(values.split())
        elif line.endswith(")"):
            name, parameters = line[:-1].split("(")
            section.functions[name] = _parameters(iter(re.findall(r"[{}]|[^\s{},]+: [^\s{},]+", parameters)))
        else:
            name, kind = line.removeprefix("const ").split(": ")
            section.variables[name] = Variable(kind, read_only=line.startswith("const "))
    return api


def _parameters(tokens: Iterator[str]) -> tuple[Parameter, ...]:
    found: list[Parameter] = []
    for token in tokens:
        if token == "}":
            break
        if token == "{":
            last = found.pop()
            found.append(Parameter(last.name, last.type, last.optional, _parameters(tokens)))
        else:
            name, kind = token.split(": ")
            found.append(Parameter(name.removesuffix("?"), kind, name.endswith("?")))
    return tuple(found)


def global_names() -> frozenset[str]:
    """Every global that exists before a script runs: Lua's libraries, the free functions and the static classes."""
    return frozenset((*LUA_GLOBALS, *STATIC_CLASSES, "self", *documented().classes["base"].functions))


def event_names() -> frozenset[str]:
    """The handlers that TTS calls in the Global script."""
    events = documented().events
    return frozenset((*events["universal"].functions, *events["global"].functions))
