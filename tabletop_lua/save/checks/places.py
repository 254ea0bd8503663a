"""Places in a save: the path of keys to a value, and its line in the file."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

Where = tuple[str | int, ...]


class Problem(NamedTuple):
    where: Where
    message: str


def spell(where: Where) -> str:
    """Such as `ObjectStates[3].Transform`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in where).lstrip(".") or "the save"


def line_and_column(save: Any, where: Where) -> tuple[int, int]:
    """Where a value starts in the save's text, which is indented by two."""
    line, value = 1, save
    for step in where:
        line += 1
        for key, sibling in value.items() if isinstance(value, dict) else enumerate(value):
            if key == step:
                break
            line += json.dumps(sibling, indent=2, default=str).count("\n") + 1
        value = value[step]
    return line, 2 * len(where) + 1


def every_object(holder: dict[str, Any], where: Where = ()) -> Iterator[tuple[Where, dict[str, Any]]]:
    """Every object of a save, at any depth."""
    for key in ("ObjectStates", "ContainedObjects", "ChildObjects", "States"):
        held = holder.get(key, [])
        for step, found in held.items() if isinstance(held, dict) else enumerate(held):
            yield (*where, key, step), found
            yield from every_object(found, (*where, key, step))
