"""The XML page. TTS shows no UI at all after a parse error, and says nothing of a misspelt attribute."""

import re
from collections.abc import Collection
from xml.parsers import expat

from tabletop_lua.script.dialect.names import suggestion
from tabletop_lua.tts.xml_ui import COMMON, ELEMENTS, HANDLER, IMAGE, RICH_TEXT, Values

_ROOT = b"<Page>"
_ENTITY = re.compile(r"<!--.*?-->|(&(?!#10;|#xA;)#?\w+;)", re.DOTALL)
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""")


class Page:
    """Reads a page. `problems` and `handlers` come with their offsets in the XML."""

    def __init__(self, xml: str, images: Collection[str]) -> None:
        self.problems: list[tuple[int, str]] = []
        self.handlers: list[tuple[int, str]] = []
        self._images = images
        self._ids: set[str] = set()
        self._open: list[str] = []
        self._bytes = _ROOT + xml.encode() + b"</Page>"  # TTS allows several top-level elements
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda tag: self._open.pop()
        try:
            self._parser.Parse(self._bytes, True)
        except expat.ExpatError as error:
            self._report(self._parser.ErrorByteIndex, f"the XML is not well formed: {expat.ErrorString(error.code)}")
        for entity in _ENTITY.finditer(xml):
            if entity[1]:
                self.problems.append((entity.start(), f"TTS may show {entity[1]} as it is written; use a look-alike"))

    def _offset(self, index: int) -> int:
        return len(self._bytes[len(_ROOT) : index].decode(errors="ignore"))

    def _report(self, index: int, message: str) -> None:
        self.problems.append((self._offset(index), message))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag)
        index = self._parser.CurrentByteIndex
        if len(self._open) == 1:
            return
        if tag in RICH_TEXT and "Text" in self._open:
            known = RICH_TEXT[tag]
        elif tag in ELEMENTS:
            known = COMMON | ELEMENTS[tag]
        else:
            self._report(index, f"TTS has no element {tag}{suggestion(tag, ELEMENTS)}")
            return
        for (name, value), written in zip(attributes.items(), _ATTRIBUTE.finditer(self._bytes, index), strict=False):
            if name not in known:
                self._report(written.start(1), f"{tag} has no attribute {name}{suggestion(name, known)}")
            elif message := self._check_value(name, value, known[name], written.start(1)):
                self._report(written.start(1), message)

    def _check_value(self, name: str, value: str, values: Values, index: int) -> str | None:
        if name == "visibility" and not value.strip():
            return 'an empty visibility shows this to everybody; leave it out, or use active="false"'
        if not values.allows(value):
            return f'{name}="{value}" must be {values.words}'
        if values is IMAGE and value not in self._images:
            return f"there is no picture {value} (see `pictures` in game.yaml){suggestion(value, self._images)}"
        if values is HANDLER:
            owner, _, function = value.partition("(")[0].rpartition("/")
            if owner not in ("", "Global"):
                return f"{value} calls an object's script, but all functions are in Global"
            self.handlers.append((self._offset(index), function))
        if name == "id":
            if value in self._ids:
                return f"the id {value} is used twice"
            self._ids.add(value)
        return None
