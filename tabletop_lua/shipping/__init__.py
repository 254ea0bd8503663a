"""The way from a build into TTS and onto the Steam Workshop."""

from tabletop_lua.shipping.folders import find_tts_dir, tts_dir_or_found
from tabletop_lua.shipping.installing import install, where_listed

__all__ = ["find_tts_dir", "install", "tts_dir_or_found", "where_listed"]
