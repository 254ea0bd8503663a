"""Keys and types. TTS drops a key that it does not know, and fails to load on a wrong type."""

import json
import math
import re
from collections.abc import Iterator

from tabletop_lua.save.checks.places import Problem, Where
from tabletop_lua.script.dialect.names import suggestion
from tabletop_lua.tts.save_keys import EVERY_OBJECT, OBJECT_KINDS, REQUIRED, SAVE, Numbered, OneOf, Shape, TableObject

_WORDS = {bool: "true or false", int: "a 32-bit whole number", float: "a finite number", str: "text"}


def check_keys(save: object) -> Iterator[Problem]:
    return _check(save, SAVE, ())


def _check(value: object, shape: Shape, where: Where) -> Iterator[Problem]:
    if isinstance(shape, tuple):
        attempts = [list(_check(value, alternative, where)) for alternative in shape]
        yield from attempts[0] if all(attempts) else ()
    elif isinstance(shape, OneOf):
        if type(value) is not type(shape.values[0]) or value not in shape.values:
            yield _wrong(value, "one of " + ", ".join(map(str, shape.values)), where)
    elif isinstance(shape, list):
        if not isinstance(value, list):
            yield _wrong(value, "a list", where)
            return
        for index, item in enumerate(value):
            yield from _check(item, shape[0], (*where, index))
    elif shape is None:
        if value is not None:
            yield _wrong(value, "null", where)
    elif isinstance(shape, type) and shape is not TableObject:
        if not _is_a(value, shape):
            yield _wrong(value, _WORDS[shape], where)
    elif not isinstance(value, dict):
        yield _wrong(value, "an object", where)
    elif isinstance(shape, Numbered):
        for key, item in value.items():
            if not (isinstance(key, str) and re.fullmatch(r"0|[1-9][0-9]{0,8}", key)):
                yield Problem((*where, key), "this key must be a number, written as text")
            yield from _check(item, shape.values, (*where, key))
    elif isinstance(shape, dict):
        yield from _check_members(value, shape, where)
    elif isinstance(kind := value.get("Name"), str) and kind in OBJECT_KINDS:
        yield from _check_members(value, EVERY_OBJECT | OBJECT_KINDS[kind], where)
    else:
        yield Problem(where, f"Name {kind!r} is not a known kind of object{suggestion(str(kind), OBJECT_KINDS)}")


def _check_members(value: dict[str, object], shape: dict[str, Shape], where: Where) -> Iterator[Problem]:
    for key in shape:
        if key in REQUIRED and value.get(key, "") == "":
            yield Problem(where, f"{key} is missing")
    for key, item in value.items():
        if key in shape:
            yield from _check(item, shape[key], (*where, key))
        else:
            yield Problem((*where, key), f"TTS does not write this key here{suggestion(key, shape)}")


def _is_a(value: object, kind: type) -> bool:
    if type(value) is int:
        return kind is float or (kind is int and -(2**31) <= value < 2**31)
    return type(value) is kind and (not isinstance(value, float) or math.isfinite(value))


def _wrong(value: object, expected: str, where: Where) -> Problem:
    return Problem(where, f"must be {expected}, not {json.dumps(value, default=str)[:40]}")
