"""What the audit needs to know about a whole script."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from tabletop_lua.faults import Fault
from tabletop_lua.script.dialect.program import Program, field_name
from tabletop_lua.script.dialect.syntax import parse, string_value

# Keys by which TTS takes the name of a global function.
_CALLBACK_KEYS = ("click_function", "input_function", "function_name")


@dataclass(frozen=True)
class Outline:
    """The numbers are lines of the script."""

    functions: dict[str, int]
    globals_read: set[str]
    strings: list[tuple[int, str]]
    callbacks: list[tuple[int, str]]


def read_outline(lua: str) -> Outline | Fault:
    """The outline of a script, or why it does not compile."""
    tree = parse(lua, "script")
    if isinstance(tree, Fault):
        return tree
    program = Program({"script": tree})
    starts = list(accumulate((len(line) + 1 for line in tree.source.split(b"\n")), initial=0))
    strings, callbacks = [], []
    for node in tree.nodes:
        if node.type == "string":
            strings.append((bisect_right(starts, node.start), string_value(node)))
        elif node.type == "field" and field_name(node) in _CALLBACK_KEYS:
            name = program.constant(node["value"])
            callbacks += [(node.line, name)] if isinstance(name, str) else []
    functions = {name: value.line for name, value in program.global_functions.items()}
    return Outline(functions, {name.text for name in program.scopes[tree].global_reads}, strings, callbacks)
