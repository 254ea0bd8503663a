"""OBJ files, as far as TTS's bounds depend on them."""

from pathlib import Path


def read_box(path: Path) -> list[float]:
    """The lowest x, y and z of a file's vertices, then the highest. Raises OSError or ValueError."""
    lines = path.read_text(encoding="utf-8").splitlines()
    xs, ys, zs = zip(*(map(float, line.split()[1:4]) for line in lines if line.startswith("v ")), strict=True)
    return [min(xs), min(ys), min(zs), max(xs), max(ys), max(zs)]
