"""Flat outlines for extrusion, as arrays of [right, front]. An outer ring has positive area, a hole negative."""

import math

import mapbox_earcut
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Region = list[Floats]  # an outer ring, then its holes

_TOLERANCE_PIXELS = 0.6
_SPECK_PIXELS = 6
_Edge = tuple[int, int, int]  # row, column, and 0 toward the next column or 1 toward the next row


def area(ring: Floats) -> float:
    following = np.roll(ring, -1, axis=0)
    return float((ring[:, 0] * following[:, 1] - following[:, 0] * ring[:, 1]).sum() / 2)


def circle(sides: int) -> Floats:
    angles = np.arange(sides) * 2 * math.pi / sides
    return np.asarray(np.column_stack([np.cos(angles), np.sin(angles)]).round(12))


def rectangle(width: float, depth: float, radius: float = 0) -> Floats:
    corners = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])
    if not radius:
        return np.asarray(corners * np.array([width / 2, depth / 2]))
    radius = min(radius, 0.499 * min(width, depth))  # the arcs must not meet, or a point would be doubled
    steps = 6
    arcs = circle(4 * steps)[(np.arange(4)[:, None] * steps + np.arange(steps + 1)) % (4 * steps)] * radius
    centres = corners * np.array([width / 2 - radius, depth / 2 - radius])
    return np.asarray(arcs + centres[:, None]).reshape(-1, 2)


def polygon(points: list[tuple[float, float]]) -> Floats:
    """Raises ValueError unless the points enclose one plain area."""
    ring = np.array(points, dtype=np.float64)
    ring = ring[np.abs(ring - np.roll(ring, 1, axis=0)).sum(axis=1) > 1e-9]
    if len(ring) < 3 or _crosses_itself(ring) or abs(area(ring)) < 1e-9:
        raise ValueError("this outline crosses itself or encloses nothing; list its corners in order round the edge")
    return np.asarray(ring if area(ring) > 0 else ring[::-1])


def _crosses_itself(ring: Floats) -> bool:
    along = np.roll(ring, -1, axis=0) - ring
    toward = ring[None] - ring[:, None]
    side = along[:, None, 0] * toward[..., 1] - along[:, None, 1] * toward[..., 0]
    straddles = side * np.roll(side, -1, axis=1) < -1e-14
    return bool((straddles & straddles.T).any())


def inset(ring: Floats, distance: float) -> Floats:
    """Each edge moved into the material. Sharp corners move less than they should, so as not to shoot out."""
    along = np.roll(ring, -1, axis=0) - ring
    along /= np.maximum(np.linalg.norm(along, axis=1, keepdims=True), 1e-12)
    after = np.column_stack([-along[:, 1], along[:, 0]])
    before = np.roll(after, 1, axis=0)
    mitre = (before + after) / np.maximum(1 + (before * after).sum(axis=1, keepdims=True), 0.4)
    return np.asarray(ring + distance * mitre)


def triangulate(region: Region) -> Indices:
    """Triangles of positive area, as indices into the region's rings laid end to end."""
    points = np.concatenate(region)
    ends = np.cumsum([len(ring) for ring in region]).astype(np.uint32)
    triangles = np.asarray(mapbox_earcut.triangulate_float64(points, ends), dtype=np.int64).reshape(-1, 3)
    first, second = (points[triangles[:, corner]] - points[triangles[:, 0]] for corner in (1, 2))
    backwards = first[:, 0] * second[:, 1] < first[:, 1] * second[:, 0]
    triangles[backwards] = triangles[backwards, ::-1]
    return triangles


def trace(mask: Image.Image) -> list[Region]:
    """The outlines of what is more than half opaque, in a square from -0.5 to 0.5.

    Tracing pixels, not paths, makes transforms, strokes and overlapping shapes work alike.
    """
    field = np.pad(np.asarray(mask, dtype=np.float64) - 127.5, 1, constant_values=-127.5)
    rings = [_simplify(ring) for ring in _contours(field)]
    rings = [ring for ring in rings if len(ring) >= 3 and abs(area(ring)) > _SPECK_PIXELS]
    regions = [[ring] for ring in sorted(rings, key=area) if area(ring) > 0]
    for hole in (ring for ring in rings if area(ring) < 0):
        around = (region for region in regions if area(region[0]) > -area(hole) and _holds(region[0], hole[0]))
        next(around, []).append(hole)
    return [[(ring - 0.5) / mask.size - 0.5 for ring in region] for region in regions]


def _contours(field: Floats) -> list[Floats]:
    """Marching squares: in each square of four samples, join the edge where the inside ends to where it began."""
    inside = field > 0
    count = inside[:-1, :-1].astype(int) + inside[:-1, 1:] + inside[1:, 1:] + inside[1:, :-1]
    following: dict[_Edge, _Edge] = {}
    for row, column in np.argwhere(count % 4 != 0).tolist():
        corners = inside[row, column], inside[row, column + 1], inside[row + 1, column + 1], inside[row + 1, column]
        edges = (row, column, 0), (row, column + 1, 1), (row + 1, column, 0), (row, column, 1)
        for index in range(4):
            if corners[index] and not corners[(index + 1) % 4]:
                began = next(index - back for back in (1, 2, 3) if not corners[index - back])
                following[edges[index]] = edges[began]
    contours = []
    while following:
        edge, points = next(iter(following)), []
        while edge in following:
            row, column, down = edge
            here, there = field[row, column], field[row + down, column + 1 - down]
            share = here / (here - there)
            points.append((column + share * (1 - down), row + share * down))
            edge = following.pop(edge)
        contours.append(np.array(points))
    return contours


def _simplify(ring: Floats) -> Floats:
    """Douglas and Peucker's method, from the point farthest out, which is surely a corner."""
    ring = np.roll(ring, -int(np.linalg.norm(ring - ring.mean(axis=0), axis=1).argmax()), axis=0)
    closed = np.vstack([ring, ring[:1]])
    opposite = int(np.linalg.norm(ring - ring[0], axis=1).argmax())
    kept, spans = {0, opposite}, [(0, opposite), (opposite, len(ring))]
    while spans:
        start, end = spans.pop()
        chord, offsets = closed[end] - closed[start], closed[start + 1 : end] - closed[start]
        away = np.abs(chord[0] * offsets[:, 1] - chord[1] * offsets[:, 0])
        if len(away) and away.max() > _TOLERANCE_PIXELS * np.linalg.norm(chord):
            split = start + 1 + int(away.argmax())
            kept.add(split)
            spans += [(start, split), (split, end)]
    return ring[sorted(kept)]


def _holds(ring: Floats, point: Floats) -> bool:
    following = np.roll(ring, -1, axis=0)
    crossing = (ring[:, 1] > point[1]) != (following[:, 1] > point[1])
    start, end = ring[crossing], following[crossing]
    xs = start[:, 0] + (point[1] - start[:, 1]) / (end[:, 1] - start[:, 1]) * (end[:, 0] - start[:, 0])
    return bool((xs > point[0]).sum() % 2)
