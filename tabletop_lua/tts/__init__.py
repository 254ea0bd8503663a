"""Facts about Tabletop Simulator itself: its Lua API, its save keys and its XML."""

from tabletop_lua.tts.api import event_names, global_names

__all__ = ["event_names", "global_names"]
