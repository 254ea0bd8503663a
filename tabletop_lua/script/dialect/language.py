"""Rules about statements and operators."""

import math
from collections.abc import Callable, Iterator

from tabletop_lua.script.dialect.findings import Finding
from tabletop_lua.script.dialect.library import Kind
from tabletop_lua.script.dialect.program import Program, field_name, return_statements, returned
from tabletop_lua.script.dialect.scopes import sides
from tabletop_lua.script.dialect.syntax import FUNCTIONS, Node, has_high_byte_escape

Rule = Callable[[Program, Node], Iterator[Finding]]

_FIRST_NUMBER_WITH_EXPONENT = 1e14


def declaration(program: Program, node: Node) -> Iterator[Finding]:
    if node.children[0].type != "assignment_statement":
        names = [name.text for name in node.children[0].children]
        mended = f"local {', '.join(names)} = {', '.join('nil' for _ in names)}"
        yield Finding(node, "bare-local", f"MoonSharp may leave an old value in a bare local; write `{mended}`")


def goto(program: Program, node: Node) -> Iterator[Finding]:
    yield Finding(node, "goto", "goto can crash MoonSharp; use if, break or return")


def function(program: Program, node: Node) -> Iterator[Finding]:
    statements = list(return_statements(node))
    if any(program.has_value(returned(statement)) for statement in statements):
        cause = "this function returns a value on other paths, and MoonSharp's type() and tostring() throw on none"
        for statement in statements:
            if not program.has_value(returned(statement)):
                yield Finding(statement, "no-value", f"{cause}; write `return nil`")
        if program.can_finish(node.block()):
            yield Finding(node, "no-value", f"{cause}; end it with `return nil`")
    yield from _endless_recursion(program, node)


def _endless_recursion(program: Program, function: Node) -> Iterator[Finding]:
    for statement in function.block():
        if statement.type not in ("function_call", "return_statement", "variable_declaration", "assignment_statement"):
            return  # from here on there may be a way out
        for node in statement.walk(skip=FUNCTIONS):
            if node.type == "binary_expression" and node.token in ("and", "or"):
                return
            if node.type == "function_call" and program.function(node["name"]) is function:
                yield Finding(node, "recursion", "this recursion never ends, which crashes MoonSharp; add a limit")


def call(program: Program, node: Node) -> Iterator[Finding]:
    outer = node.parent
    is_statement = outer.type in ("block", "chunk")
    is_tail_call = outer.parent.type == "return_statement" and len(outer.children) == 1
    has_default = outer.type == "binary_expression" and outer.token == "or" and outer["left"] is node
    if not (is_statement or is_tail_call or has_default) and program.gives_nothing(node):
        message = "this function returns no value, on which MoonSharp's type() and tostring() throw"
        yield Finding(node, "no-value", f"{message}; add `or nil`")


def assignment(program: Program, node: Node) -> Iterator[Finding]:
    targets, _ = sides(node)
    if len(targets) == 1:
        return
    assigned = {target.text for target in targets}
    for target in targets:
        for part in target.walk():
            if part is not target and not part.is_key_name and part.text in assigned:
                message = f"MoonSharp may use the new value of {part.text} here; write two statements"
                yield Finding(part, "assignment", message)


def table(program: Program, node: Node) -> Iterator[Finding]:
    items = [entry for entry in node.children if "name" not in entry.fields]
    for item in items:
        value = item["value"].bare()
        if value.type == "nil" or (value.token == "or" and value["right"].type == "nil"):
            yield Finding(value, "hole", "MoonSharp's # and unpack stop at a nil; use false as a filler")
    if items and items[-1] is not node.children[-1] and not program.gives_one_value(value := items[-1]["value"]):
        yield Finding(value, "extra-values", "MoonSharp keeps all of these values; put this in parentheses")
    for entry in node.children:
        if field_name(entry) in ("__mode", "__gc"):
            yield _weak_table(entry)


def member(program: Program, node: Node) -> Iterator[Finding]:
    if node.parent.type == "variable_list" and program.member_name(node) in ("__mode", "__gc"):
        yield _weak_table(node)


def _weak_table(node: Node) -> Finding:
    return Finding(node, "weak-table", "MoonSharp has no weak tables or finalisers; remove entries yourself")


def string(program: Program, node: Node) -> Iterator[Finding]:
    if has_high_byte_escape(node):
        yield Finding(node, "non-ascii", "MoonSharp makes a character of each byte escape; write the character itself")


def unary(program: Program, node: Node) -> Iterator[Finding]:
    if node.token != "#":
        return
    if program.kind(node["operand"]) & Kind.PROSE:
        yield Finding(node, "non-ascii", 'MoonSharp counts characters where Lua counts bytes; compare with ""')


def binary(program: Program, node: Node) -> Iterator[Finding]:
    left, right = node["left"], node["right"]
    if node.token in ("and", "or"):
        if _keeps_extra_values(node) and not all(map(program.gives_one_value, _outcomes(node))):
            message = f"MoonSharp passes all of a call's values through `{node.token}`; put this in parentheses"
            yield Finding(node, "extra-values", message)
    elif node.token in ("<", "<=", ">", ">="):
        if (program.kind(left) | program.kind(right)) & Kind.STRING and not any(
            program.kind(side) in (Kind.WHOLE, Kind.FRACTION) for side in (left, right)
        ):
            yield Finding(node, "sort", "MoonSharp orders strings by the host's language; compare numbers")
    elif node.token == "%":
        if may_be_negative(program, right, differences=False):
            yield Finding(node, "modulo", "MoonSharp gives -4 for 5 % -3; use a positive divisor")
    elif node.token == "..":
        for side in (left, right):
            if program.kind(side) & Kind.FRACTION:
                message = "MoonSharp may write a fraction with a comma; use math.floor, tostring or %.1f"
                yield Finding(side, "fraction", message)
            yield from number_as_text(program, side)


def number_as_text(program: Program, node: Node) -> Iterator[Finding]:
    value = program.constant(node)
    if not isinstance(value, float):
        return
    if abs(value) >= _FIRST_NUMBER_WITH_EXPONENT or (value == 0 and math.copysign(1, value) < 0):
        yield Finding(node, "fraction", "MoonSharp writes this number differently; use a smaller integer")


def may_be_negative(program: Program, node: Node, *, differences: bool) -> bool:
    value, origin = program.constant(node), program.origin(node)
    if isinstance(value, float):
        return value < 0
    return origin.token == "-" and (differences or origin.type == "unary_expression")


def _keeps_extra_values(node: Node) -> bool:
    """The expression is last in a list that has room for more values."""
    outer = node.parent
    if outer.type == "field":
        return "name" not in outer.fields and all(
            "name" in e.fields for e in outer.parent.children if e.start > outer.start
        )
    if outer.type not in ("arguments", "expression_list") or outer.children[-1] is not node:
        return False
    if outer.parent.type == "assignment_statement":
        return len(outer.parent.children[0].children) > len(outer.children)
    return True


def _outcomes(node: Node) -> Iterator[Node]:
    if node.type == "binary_expression" and node.token in ("and", "or"):
        left = node["left"]
        # What is false on the left of an `or` is thrown away, so the test in `test and a or b` never comes through.
        yield from _outcomes(left["right"] if node.token == "or" and left.token == "and" else left)
        yield from _outcomes(node["right"])
    else:
        yield node


RULES: dict[str, Rule] = {
    "assignment_statement": assignment,
    "binary_expression": binary,
    "bracket_index_expression": member,
    "dot_index_expression": member,
    "function_call": call,
    "function_declaration": function,
    "function_definition": function,
    "goto_statement": goto,
    "string": string,
    "table_constructor": table,
    "unary_expression": unary,
    "variable_declaration": declaration,
}
