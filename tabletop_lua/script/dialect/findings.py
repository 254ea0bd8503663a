"""Findings, and the comments that waive them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tabletop_lua.faults import Fault
from tabletop_lua.script.dialect.syntax import Node, Tree

# Rules that refuse what may be right, because the source alone cannot show it.
WAIVABLE = (
    *("extra-values", "format", "fraction", "global", "non-ascii", "pairs"),
    *("pattern", "random", "remove", "sort", "tonumber"),
)
# Whether these apply depends on the modules that are linted together, so a waiver may look idle in one of them alone.
_DEPEND_ON_OTHER_MODULES = ("extra-values", "format", "fraction", "global", "non-ascii")

_WAIVER_START = re.compile(r"--\s*allow\(")
_WAIVER = re.compile(r"--\s*allow\(([^)]*)\):\s*\S+\s+\S")


class Finding(NamedTuple):
    node: Node
    rule: str
    message: str


def apply_waivers(tree: Tree, findings: Iterable[Finding]) -> Iterator[Fault]:
    """The faults that remain, with those of the waivers themselves."""
    waivers: dict[tuple[int, str], Node] = {}
    for comment in tree.comments:
        if not _WAIVER_START.match(comment.text):
            continue
        waiver = _WAIVER.match(comment.text)
        if waiver is None:
            yield comment.fault("a waiver needs a reason: -- allow(rule): why this line is safe [waiver]")
            continue
        stands_alone = not tree.source[: comment.start].rpartition(b"\n")[2].strip()
        for rule in map(str.strip, waiver[1].split(",")):
            if rule in WAIVABLE:
                waivers[comment.line + stands_alone, rule] = comment
            else:
                yield comment.fault(f"{rule!r} cannot be waived; these can: {', '.join(WAIVABLE)} [waiver]")

    used = set()
    for node, rule, message in findings:
        if (node.line, rule) in waivers:
            used.add((node.line, rule))
        else:
            advice = f" (or say why it is safe: -- allow({rule}): ...)" if rule in WAIVABLE else ""
            yield node.fault(f"{message}{advice} [{rule}]")
    for (line, rule), comment in waivers.items():
        if (line, rule) not in used and rule not in _DEPEND_ON_OTHER_MODULES:
            yield comment.fault(f"line {line} has no {rule} finding to waive; remove or move this comment [waiver]")
