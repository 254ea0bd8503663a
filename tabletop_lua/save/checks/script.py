"""The Lua against the page and against TTS: handlers that exist, events that are spelt right, no addresses."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from tabletop_lua.script.dialect.names import suggestion
from tabletop_lua.script.dialect.outline import Outline
from tabletop_lua.tts.api import documented, event_names

_ASSET_ADDRESS = re.compile(
    r"file:/|^https?://\S*$|https?://\S*(?:steamusercontent|\.(?:jpe?g|obj|pdf|png|unity3d)\b)", re.IGNORECASE
)
_LOOKS_LIKE_EVENT = re.compile(r"(?:[oO]n|[tT]ry|[fF]ilter)[A-Z_]")


def check_lua(outline: Outline, page_handlers: Collection[str]) -> Iterator[tuple[int, str]]:
    """Problems, each with its line in the script."""
    for line, text in outline.strings:
        if _ASSET_ADDRESS.search(text):
            yield line, f"Upload All does not rewrite an address in Lua ({text[:60]}); copy an object from the shelf"
    for line, name in outline.callbacks:
        if name not in outline.functions:
            yield line, missing_handler(name, outline)

    events = event_names()
    used = {*events, *page_handlers, *outline.globals_read, *(text for _, text in outline.strings)}
    for name, line in outline.functions.items():
        if name in used:
            continue
        if name in documented().events["object"].functions:
            yield line, f"TTS calls {name} only in an object's script{suggestion('onObject' + name[2:], events)}"
        elif _LOOKS_LIKE_EVENT.match(name) or get_close_matches(name, events, cutoff=0.8):
            yield line, f"{name} is not one of TTS's events, and nothing else calls it{suggestion(name, events)}"


def missing_handler(name: str, outline: Outline) -> str:
    return f"the script has no global function {name}{suggestion(name, outline.functions)}"
