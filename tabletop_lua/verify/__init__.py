"""Holds a game's Lua rules to its reference engine. It knows no game."""
