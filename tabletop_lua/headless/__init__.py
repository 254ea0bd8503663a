"""A strict stand-in for Tabletop Simulator. It is written in Lua (see lua/); Python reads the save and drives it."""

from tabletop_lua.headless.errors import GestureError, ScriptError
from tabletop_lua.headless.table import PARTS, Table

__all__ = ["PARTS", "GestureError", "ScriptError", "Table"]
