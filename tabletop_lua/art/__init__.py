"""A game's images, card sheets and meshes."""

from tabletop_lua.art.assets import Asset, Assets, Model, Sheet

__all__ = ["Asset", "Assets", "Model", "Sheet"]
