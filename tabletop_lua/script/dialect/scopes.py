"""Which variable each name refers to, and everything that is ever assigned to it."""

import re
from dataclasses import dataclass, field

from tabletop_lua.script.dialect.syntax import FUNCTIONS, Node, Tree

_ANNOTATION = re.compile(r"---\s*@(param\s+([\w.]+)(\??)|return)\s+(\S+)")


@dataclass(frozen=True)
class Source:
    """The value at `position` of what an expression gives, or of what it yields each time round a `for ... in`."""

    node: Node
    position: int = 0
    iterated: bool = False


@dataclass(eq=False)
class Variable:
    """A local. None among its sources is a value from outside, such as an argument."""

    sources: list[Source | None] = field(default_factory=list)
    declared_type: str = ""
    members: dict[str, list[Node]] = field(default_factory=dict)


class Scopes:
    """The locals and globals of one file."""

    def __init__(self, tree: Tree) -> None:
        self.locals: dict[Node, Variable] = {}
        self.global_reads: list[Node] = []
        self.global_writes: dict[Node, Node | None] = {}
        self.return_types: dict[Node, str] = {}
        self._source = tree.source
        self._comments = {comment.end: comment for comment in tree.comments}
        self._visible: list[dict[str, Variable]] = [{}]
        self._visit(tree.root)

    def _visit(self, node: Node) -> None:
        kind = node.type
        if kind == "identifier":
            self._use(node)
        elif kind in ("dot_index_expression", "method_index_expression"):
            self._visit(node["table"])
        elif kind == "field" and node.token != "[":
            self._visit(node["value"])
        elif kind == "variable_declaration":
            self._declaration(node.children[0])
        elif kind == "assignment_statement":
            self._assignment(node)
        elif kind in FUNCTIONS:
            self._function(node)
        elif kind == "for_statement":
            self._for(node)
        elif kind == "repeat_statement":
            self._scope([*node.block(), node["condition"]])  # the condition sees the body's locals
        elif kind == "block":
            self._scope(node.children)
        elif kind not in ("goto_statement", "label_statement"):
            for child in node.children:
                self._visit(child)

    def _scope(self, nodes: list[Node]) -> None:
        self._visible.append({})
        for node in nodes:
            self._visit(node)
        self._visible.pop()

    def _find(self, name: str) -> Variable | None:
        for scope in reversed(self._visible):
            if name in scope:
                return scope[name]
        return None

    def _use(self, name: Node) -> None:
        if variable := self._find(name.text):
            self.locals[name] = variable
        elif not self._find("_ENV"):  # under its own _ENV, code has whatever globals it is given
            self.global_reads.append(name)

    def _declare(self, name: Node, source: Source | None, declared_type: str = "") -> None:
        self.locals[name] = self._visible[-1][name.text] = Variable([source], declared_type)

    def _declaration(self, inner: Node) -> None:
        names, values = sides(inner) if inner.type == "assignment_statement" else (inner.children, [])
        for value in values:
            self._visit(value)
        for position, name in enumerate(names):
            self._declare(name, _source_at(values, position))

    def _assignment(self, node: Node) -> None:
        targets, values = sides(node)
        for value in values:
            self._visit(value)
        for position, target in enumerate(targets):
            self._assign(target, _source_at(values, position))

    def _assign(self, target: Node, source: Source | None) -> None:
        if target.type != "identifier":
            self._visit(target)
            owner = self.locals.get(target["table"])
            if owner and source and not source.position and target.type != "bracket_index_expression":
                owner.members.setdefault(target.children[1].text, []).append(source.node)
        elif variable := self._find(target.text):
            self.locals[target] = variable
            variable.sources.append(source)
        elif not self._find("_ENV"):
            self.global_writes[target] = source.node if source else None

    def _function(self, node: Node) -> None:
        name = node.fields.get("name")
        if name and node.token == "local":
            self._declare(name, Source(node))
        elif name:
            self._assign(name, Source(node))
        types = self._annotations(node)
        if "return" in types:
            self.return_types[node] = types["return"]
        self._visible.append({"self": Variable([None])} if name and name.type == "method_index_expression" else {})
        for parameter in node["parameters"].children:
            if parameter.type == "identifier":
                self._declare(parameter, None, types.get(parameter.text, ""))
        self._scope(node.block())
        self._visible.pop()

    def _for(self, node: Node) -> None:
        clause = node["clause"]
        numeric = clause.type == "for_numeric_clause"
        names, values = (clause.children[:1], clause.children[1:]) if numeric else sides(clause)
        for value in values:
            self._visit(value)
        self._visible.append({})
        for position, name in enumerate(names):
            self._declare(name, Source(clause) if numeric else Source(values[0], position, iterated=True))
        self._scope(node.block())
        self._visible.pop()

    def _annotations(self, function: Node) -> dict[str, str]:
        """Types from the LuaLS comments just above a named function, by parameter name or "return"."""
        types: dict[str, str] = {}
        position = function.start
        while True:
            while position and position not in self._comments and self._source[position - 1] in b" \t\r\n":
                position -= 1
            if position not in self._comments:
                return types
            comment = self._comments[position]
            if found := _ANNOTATION.match(comment.text):
                types[found[2] or "return"] = found[4].rstrip(",") + (found[3] or "")
            position = comment.start


def sides(node: Node) -> tuple[list[Node], list[Node]]:
    """The names and the values of an assignment or of a `for ... in` clause."""
    return node.children[0].children, node.children[1].children


def _source_at(values: list[Node], position: int) -> Source | None:
    if position < len(values):
        return Source(values[position])
    if values and values[-1].type == "function_call":
        return Source(values[-1], position - len(values) + 1)
    return None
