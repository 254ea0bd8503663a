"""Meshes, judged from the OBJ and texture files alone."""

import math
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from tabletop_lua.art import check_art, draw_assets
from tests.content.tiny import face, faults, load, piece

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
# Blue, with a red top left quarter.
CORNER = face("{rect: [0, 0, 100, 100], fill: blue}", "{rect: [0, 0, 50, 50], fill: red}")
FRAME = {
    "art/frame.svg": '<svg viewBox="0 0 10 10"><g transform="scale(2)"><path d="M0 0h4v4H0zM1 1v2h2V1z"/></g>'
    '<rect x="9" y="9" width="1" height="1"/></svg>'
}


class Obj:
    def __init__(self, asset, texture=None):
        rows = [line.split() for line in asset.path.read_text(encoding="ascii").splitlines()]
        tables = [np.array([row[1:] for row in rows if row[0] == tag], float) for tag in ("v", "vt", "vn")]
        self.faces = np.array([[corner.split("/") for corner in row[1:]] for row in rows if row[0] == "f"], int)
        assert self.faces.shape[1:] == (3, 3) and self.faces.min() >= 1
        self.points, self.uvs, self.normals = (table[self.faces[..., i] - 1] for i, table in enumerate(tables))
        self.facing = np.cross(self.points[:, 1] - self.points[:, 0], self.points[:, 2] - self.points[:, 0])
        self.objects = sum(row[0] == "o" for row in rows)
        self.texture = texture and Image.open(texture.path).convert("RGB")

    def colour_hit(self, start, direction):
        """The texture's colour where a ray first meets the front of a triangle."""
        hits = []
        for points, uvs, facing in zip(self.points, self.uvs, self.facing, strict=True):
            if facing @ direction < -1e-9:
                system = np.column_stack([points[1] - points[0], points[2] - points[0], np.negative(direction)])
                a, b, distance = np.linalg.solve(system, start - points[0])
                if min(a, b, 1 - a - b) >= -1e-9:
                    hits.append((distance, *((1 - a - b) * uvs[0] + a * uvs[1] + b * uvs[2])))
        _, u, v = min(hits)
        return pytest.approx(self.texture.getpixel((u * self.texture.width, (1 - v) * self.texture.height)), abs=12)


def model(tmp_path, *parts, more=""):
    return draw_assets(load(tmp_path, piece(*parts, more=more) | CORNER | FRAME), tmp_path / "cache").models["it"]


def mesh(tmp_path, *parts):
    made = model(tmp_path, *parts)
    return Obj(made.mesh, made.texture)


@pytest.mark.parametrize(
    ("part", "volume", "low", "high"),
    [
        ("box: [1, 2, 3]", 6, (-0.5, -1, -1.5), (0.5, 1, 1.5)),
        ("box: [1, 2, 3], scale: [-2, 1, 1], at: [1, 1, 0]", 12, (0, 0, -1.5), (2, 2, 1.5)),
        ("slab: [4, 2], height: 1, radius: 0.5, bevel: 0.1, bottom_bevel: 0.1", 7.66, (-2, 0, -1), (2, 1, 1)),
        ("slab: [4, 2], height: 1, radius: 0.05, bevel: 0.2", 7.77, (-2, 0, -1), (2, 1, 1)),
        ("slab: [4, 2], height: 1, rotate: [90, 0, 0]", 8, (-2, -1, 0), (2, 1, 1)),
        ("slab: 2, height: 3, taper: 0", 4, (-1, 0, -1), (1, 3, 1)),
        ("disc: 2, sides: 6, height: 1", 2.598, (-1, 0, -0.866), (1, 1, 0.866)),
        ("prism: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]], height: 1, bevel: 0.05", 3, (0, 0, 0), (2, 1, 2)),
        ("prism: [[0, 2], [1, 2], [1, 1], [2, 1], [2, 0], [0, 0], [0, 2]], height: 1", 3, (0, 0, 0), (2, 1, 2)),
        ("cutout: frame, size: 10, height: 1", 49, (-5, 0, -5), (5, 1, 5)),
        ("sphere: 2, sides: 40", 4 / 3 * math.pi, (-1, -1, -1), (1, 1, 1)),
        ("lathe: [[1, 0], [0, 3]], sides: 40", math.pi, (-1, 0, -1), (1, 3, 1)),
        ("lathe: [[0, 3], [1, 0]], sides: 40, curve: true", math.pi, (-1, 0, -1), (1, 3, 1)),
        ("lathe: [[1, 0], [2, 0], [2, 1], [1, 1], [1, 0]], sides: 40", 3 * math.pi, (-2, 0, -2), (2, 1, 2)),
        ("tube: [[0, 0, 0, 1], [5, 0, 0, 1]], sides: 40", 19 / 3 * math.pi, (-1, -1, -1), (6, 1, 1)),
        ("group: [{box: 1, at: [2, 0, 0]}], rotate: [0, 90, 0], mirror: z", 2, (-0.5, -0.5, -2.5), (0.5, 0.5, 2.5)),
    ],
)
def test_a_part_is_closed_faces_outward_and_has_its_size(tmp_path, part, volume, low, high):
    made = model(tmp_path, f"{{{part}}}")
    obj = Obj(made.mesh)
    edges = Counter((row[i], row[i - 1]) for row in obj.faces[..., 0].tolist() for i in range(3))
    assert all(edges[b, a] == count for (a, b), count in edges.items())
    assert (obj.facing * obj.points[:, 0]).sum() / 6 == pytest.approx(volume, rel=0.02)
    assert (np.einsum("tcx,tx->tc", obj.normals, obj.facing) > 0).all()
    assert np.linalg.norm(obj.normals, axis=2) == pytest.approx(1, abs=0.002)
    assert [*obj.points.min(axis=(0, 1)), *obj.points.max(axis=(0, 1))] == pytest.approx([*low, *high], abs=0.03)
    assert made.size == pytest.approx(np.subtract(high, low), abs=0.05)
    assert 0 <= obj.uvs.min() <= obj.uvs.max() <= 1


def test_a_face_reads_upright_from_the_south_seat(tmp_path):
    obj = mesh(tmp_path, "{slab: [4, 2], height: 1, face: it, underside: it, colour: green}")

    def from_above(east, north):  # TTS negates x, and rotY 180 negates x and z: world = (x, y, -z)
        return obj.colour_hit((east, 9, -north), (0, -1, 0))

    assert [from_above(-1, 0.5), from_above(1, 0.5), from_above(-1, -0.5)] == [RED, BLUE, BLUE]
    assert obj.colour_hit((0.3, 0.5, 9), (0, 0, -1)) == GREEN
    assert obj.colour_hit((1, -9, -0.5), (0, 1, 0)) == RED  # on the left once it is flipped


def test_each_part_has_its_own_colour_or_its_groups(tmp_path):
    obj = mesh(
        tmp_path,
        "{box: 1}",
        "{group: [{box: 1, at: [2, 0, 0]}, {box: 1, at: [4, 0, 0], colour: blue}], colour: green}",
        "{box: 1, at: [6, 0, 0], colour: [red, blue]}",
    )
    spots = [(0, 0), (2, 0), (4, 0), (6, -0.499), (6, 0.499)]
    assert [obj.colour_hit((x, y, 9), (0, 0, -1)) for x, y in spots] == [WHITE, GREEN, BLUE, RED, BLUE]


def test_curves_are_shaded_smooth_and_corners_sharp(tmp_path):
    ball, facets, cube = (mesh(tmp_path, part) for part in ("{sphere: 2}", "{sphere: 2, smooth: false}", "{box: 1}"))
    assert ball.normals == pytest.approx(ball.points, abs=0.03)
    assert np.ptp(facets.normals, axis=1).max() == np.ptp(cube.normals, axis=1).max() == 0


def test_pieces_of_one_shape_share_a_mesh(tmp_path):
    slab = "{{id: {}, parts: [{{slab: 2, height: {}, face: plain, colour: {}}}]}}"
    listed = ", ".join(slab.format(*row) for row in (("a", 1, "red"), ("b", 1, "blue"), ("c", 2, "red")))
    a, b, c = draw_assets(load(tmp_path, {"pieces.yaml": f"pieces: [{listed}]"}), tmp_path / "cache").models.values()
    assert a.mesh == b.mesh != c.mesh
    assert a.texture.path != b.texture.path


def test_a_collider_keeps_its_parts_apart(tmp_path):
    collider = Obj(model(tmp_path, "{sphere: 1}", more="collider: [{box: 1, at: [2, 0, 0], mirror: x}]").collider)
    assert (collider.objects, len(collider.faces)) == (2, 24)


def test_a_texture_stays_within_what_tts_takes(tmp_path):
    files = piece("{slab: 1, height: 1, face: wide}") | {"faces/a.yaml": "faces: [{id: wide, size: [4096, 64]}]"}
    texture = draw_assets(load(tmp_path, files), tmp_path / "cache").models["it"].texture
    assert 4000 < Image.open(texture.path).width <= 4096


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            piece("{prism: [[0, 0], [2, 1], [2, 0], [0, 2]], height: 1}"),
            "pieces.yaml:4:17: this outline crosses itself",
        ),
        (piece("{lathe: [[1, 0], [2, 0]]}"), "pieces.yaml:4:17: this part has no thickness"),
        (piece("{tube: [[0, 0, 0, 1], [0, 0, 0, 2]]}"), "pieces.yaml:4:16: a tube needs two different points"),
        (
            piece("{cutout: dot, size: 1, height: 1}") | {"art/dot.svg": '<svg viewBox="0 0 1 1"/>'},
            "pieces.yaml:4:18: dot.svg paints nothing",
        ),
        (piece("{group: []}"), "pieces.yaml:4:7: a piece needs 1 to 2000 parts, not 0"),
        (piece("{sphere: 1, sides: 128, smooth: false}"), "pieces.yaml:4:7: 'it' has "),
        (piece("{box: 1}", more="collider: [{sphere: 1}]"), "pieces.yaml:5:15: this collider has 440 triangles"),
    ],
)
def test_a_shape_that_tts_cannot_use_is_a_fault(tmp_path, files, expected):
    assert [fault[: len(expected)] for fault in faults(tmp_path, files, check_art)] == [expected]
