"""`pairs` and `next` visit keys in another order in MoonSharp. A loop passes if the order plainly cannot matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tabletop_lua.script.dialect.findings import Finding
from tabletop_lua.script.dialect.program import Program, returned
from tabletop_lua.script.dialect.scopes import Variable, sides
from tabletop_lua.script.dialect.syntax import FUNCTIONS, INDEXES, LOOPS, Node

_CONSTANTS = ("true", "false", "nil", "number", "string")
_CHECKS = ("assert", "error")
_MESSAGE = "MoonSharp visits keys in another order, and {}; use ipairs over a list"


def check_order(program: Program, node: Node, name: str) -> Iterator[Finding]:
    """`node` is a use of `pairs` or `next`."""
    is_called = node.parent.type == "function_call"
    use = node.parent if is_called else node
    clause = use.parent.parent
    if clause.type == "for_generic_clause" and is_called == (name == "pairs"):
        if culprit := _Loop(program, clause.parent).culprit():
            yield Finding(node, "pairs", _MESSAGE.format(f"line {culprit.line} may depend on it"))
        return
    is_alias = not is_called and clause.parent.type == "variable_declaration"  # checked where it is used
    if not is_alias and not (is_called and name == "next" and _tests_for_emptiness(use)):
        yield Finding(node, "pairs", _MESSAGE.format("the result may depend on it"))


def _tests_for_emptiness(call: Node) -> bool:
    outer = call.parent
    if len(call["arguments"].children) != 1:
        return False
    if outer.type == "binary_expression" and outer.token in ("==", "~="):
        return any(side.type == "nil" for side in outer.children)
    while outer.type == "parenthesized_expression" or outer.token in ("and", "or"):
        if outer.token == "and" and outer["left"] is call:
            return True
        call, outer = outer, outer.parent
    return outer.token == "not" or outer.fields.get("condition") is call


@dataclass
class _Loop:
    """Sorts what a loop's body does into ways out with a fixed answer, and changes that commute."""

    program: Program
    loop: Node
    exits: list[Node] = field(default_factory=list)
    changes: list[Node] = field(default_factory=list)
    totals: dict[str, int] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)

    def culprit(self) -> Node | None:
        """The first statement that may depend on the order."""
        body = self.loop.fields.get("body")
        nodes = list(body.walk(skip=FUNCTIONS)) if body else []
        own = {self.program.variable(name) for name in self._declared_names(nodes)}
        for node in nodes:
            if not self._commutes(node, own):
                return node
        if self.exits and (self.changes or len({node.text for node in self.exits}) > 1):
            return self.exits[0]
        for node in nodes:  # a running total may be added to, but not looked at
            if node.type in ("identifier", *INDEXES) and not node.is_key_name and node.text in self.totals:
                self.totals[node.text] -= 1
                if self.totals[node.text] < 0:
                    return node
        return None

    def _declared_names(self, nodes: list[Node]) -> Iterator[Node]:
        yield from sides(self.loop["clause"])[0]
        for node in nodes:
            if node.type == "assignment_statement" and node.parent.type == "variable_declaration":
                yield from sides(node)[0]

    def _commutes(self, node: Node, own: set[Variable | None]) -> bool:
        if node.type == "function_call":
            return node.parent.type != "block" or self.program.path(node["name"]) in _CHECKS
        if node.type == "return_statement":
            self.exits.append(node)
            return all(value.type in _CONSTANTS for value in returned(node))
        if node.type == "break_statement":
            if next(outer for outer in node.ancestors() if outer.type in LOOPS) is self.loop:
                self.exits.append(node)
        elif node.type == "assignment_statement" and node.parent.type != "variable_declaration":
            targets, values = sides(node)
            return len(targets) == len(values) and all(
                self._assignment_commutes(target, value, own) for target, value in zip(targets, values, strict=True)
            )
        return True

    def _assignment_commutes(self, target: Node, value: Node, own: set[Variable | None]) -> bool:
        variable = self.program.variable(target)
        if variable and variable in own:
            return True
        if self._is_keyed(target):
            self.changes.append(target)
            return True
        if value.type in _CONSTANTS and not any(part.token == "#" for part in target.walk()):
            if target.type != "identifier":
                self.changes.append(target)
            return self.marks.setdefault(target.text, value.text) == value.text
        if self._adds_to(target, value.bare()):
            self.changes.append(target)
            self.totals[target.text] = self.totals.get(target.text, 0) + 2
            return True
        return False

    def _is_keyed(self, target: Node) -> bool:
        """Each time round the loop, the target is another slot: it is reached through the loop's key."""
        key = self.program.variable(sides(self.loop["clause"])[0][0])
        while "table" in target.fields:
            if target.type == "bracket_index_expression" and self.program.variable(target["field"]) is key:
                return True
            target = target["table"]
        return False

    def _adds_to(self, target: Node, value: Node) -> bool:
        if value.type == "function_call" and self.program.path(value["name"]) in ("math.max", "math.min"):
            return any(argument.text == target.text for argument in value["arguments"].children)
        while value.type == "binary_expression" and value.token in ("+", "-"):
            value = value["left"].bare()
            if target.text == (value["left"] if value.token == "or" else value).text:
                return True
        return False
