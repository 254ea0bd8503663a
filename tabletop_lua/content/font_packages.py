"""Fonts from `fontpkg-*` packages. Reading their metadata directly is quicker than scanning every entry point."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def package_font(family: str, weight: int, italic: bool) -> Path:
    """The family's file that is nearest in weight. Raises ValueError with a message for the editor."""
    slug = re.sub(r"[^a-z0-9]+", "-", family.strip().lower())
    spec = find_spec("fontpkg_" + slug.replace("-", "_"))
    root = Path(spec.origin).parent if spec and spec.origin else None
    if root is None or not (root / "metadata.json").is_file():
        raise ValueError(f"the font '{family}' is not installed; install fontpkg-{slug}, or name a 'file' instead")
    files = json.loads((root / "metadata.json").read_text(encoding="utf-8"))["files"]
    styled = [file for file in files if (file["style"] == "italic") == italic]
    if not styled:
        raise ValueError(f"the font '{family}' has no {'italic' if italic else 'upright'} style; change 'italic'")
    nearest = min(styled, key=lambda file: 0 if file["variable"] else abs(file["weight"] - weight))
    return root / str(nearest["path"])
