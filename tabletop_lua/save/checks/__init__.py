"""The audit: everything about a save that can be checked without TTS."""

from collections.abc import Callable, Collection
from typing import Any

from tabletop_lua.faults import Fault
from tabletop_lua.save.checks.assets import check_assets
from tabletop_lua.save.checks.keys import check_keys
from tabletop_lua.save.checks.objects import check_objects
from tabletop_lua.save.checks.places import line_and_column, spell
from tabletop_lua.save.checks.script import check_lua, missing_handler
from tabletop_lua.save.checks.xml import Page
from tabletop_lua.script import locate
from tabletop_lua.script.dialect.outline import read_outline

LocateXml = Callable[[int], tuple[str, int] | None]


def audit(save: dict[str, Any], file: str, locate_xml: LocateXml = lambda offset: None) -> list[Fault]:
    """Every finding in a save. `file` is where its text is; Lua and XML findings name their templates."""
    problems = list(check_keys(save))
    faults = []
    if not problems:  # the other checks count on the types
        problems = [*check_objects(save), *check_assets(save)]
        images = [image["Name"] for image in save.get("CustomUIAssets", [])]
        page_line = line_and_column(save, ("XmlUI",))[0] if "XmlUI" in save else 1
        faults = audit_script(
            save.get("LuaScript", ""),
            save.get("XmlUI", ""),
            images,
            lambda offset: locate_xml(offset) or (file, page_line),
        )
    faults += [Fault(file, *line_and_column(save, where), f"{spell(where)}: {message}") for where, message in problems]
    return sorted(set(faults))


def audit_script(lua: str, xml: str, images: Collection[str], locate_xml: LocateXml) -> list[Fault]:
    """The findings in a script and its page, which need no assets. `images` are the names that the page may use."""
    page = Page(xml, images)
    in_xml = page.problems
    outline = read_outline(lua)
    if isinstance(outline, Fault):
        in_lua = [(outline.line, outline.message)]
    else:
        in_xml += [(at, missing_handler(name, outline)) for at, name in page.handlers if name not in outline.functions]
        in_lua = list(check_lua(outline, [name for _, name in page.handlers]))
    faults = [Fault(*locate(lua, line), 1, message) for line, message in in_lua]
    for offset, message in in_xml:
        file, line = locate_xml(offset) or ("XmlUI", xml.count("\n", 0, offset) + 1)
        faults.append(Fault(file, line, 1, message))
    return sorted(set(faults))
