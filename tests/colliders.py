"""Which models' colliders reach into each other. The stand-in has no physics, but TTS would throw them apart."""

import math
from functools import cache
from itertools import combinations

from tabletop_lua.tts.meshes import read_box

# Every side of a square or a hex that lies as it was dealt is square to one of these.
AXES = [(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) for degrees in range(0, 180, 15)]
TOUCH = 0.003


def beside(point, turn, right, front):
    """The point `right` and `front` of a piece at `point` that is turned `turn` degrees clockwise."""
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    return point[0] + right * cos - front * sin, point[1] - right * sin - front * cos


@cache
def _convex_parts(folder, mesh, collider):
    path = next(folder.rglob((collider or mesh).replace("\\", "/").rsplit("/", 1)[1]))
    if not collider:
        box = read_box(path)
        return [{(x, y, z) for x in box[0::3] for y in box[1::3] for z in box[2::3]}]
    vertices, parts = [], [set()]
    for kind, *words in map(str.split, path.read_text(encoding="utf-8").splitlines()):
        if kind == "v":
            vertices.append(tuple(map(float, words)))
        elif kind in ("o", "g"):
            parts.append(set())
        elif kind == "f":
            parts[-1].update(vertices[int(word.split("/")[0]) - 1] for word in words)
    return list(filter(None, parts))


def solid(built, mesh, scale, thing):
    """For each part of a level model's collider, from where to where it reaches upwards and along each of AXES."""
    parts = []
    for corners in _convex_parts(built.save_path.parent, mesh["MeshURL"], mesh["ColliderURL"]):
        flat = [beside((thing.x, thing.z), thing.turn, x * scale, z * scale) for x, _, z in corners]
        spans = [[thing.y + y * scale for _, y, _ in corners], *([x * a + z * b for x, z in flat] for a, b in AXES)]
        parts.append([(min(span), max(span)) for span in spans])
    return parts


def overlapping(solids):
    """The pairs of things that overlap, from a list of things, each with its `solid`."""
    return [
        (one, other)
        for (one, parts), (other, others) in combinations(solids, 2)
        if any(
            all(min(a[1], b[1]) - max(a[0], b[0]) > TOUCH for a, b in zip(spans, against, strict=True))
            for spans in parts
            for against in others
        )
    ]
