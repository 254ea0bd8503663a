"""Model, assets and script -> the save that TTS loads, and the audit that every save must pass."""

from tabletop_lua.save.checks import audit, audit_script
from tabletop_lua.save.document import compose, objects_hash, save_text
from tabletop_lua.save.urls import file_url, local_path

__all__ = ["audit", "audit_script", "compose", "file_url", "local_path", "objects_hash", "save_text"]
