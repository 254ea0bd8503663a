"""What the tests of the bundled games' Free modes share."""

import math
import shutil
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from tabletop_lua import games, paths
from tabletop_lua.tts.meshes import read_box

FROZEN = Path(__file__).parents[1] / "scenarios"
# Every side of a square or a hex that lies as it was dealt is square to one of these.
AXES = [(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) for degrees in range(0, 180, 30)]


def near(point):
    return pytest.approx(point, abs=0.02)


def at(thing):
    return thing.x, thing.z


def beside(point, turn, right, front):
    """The point `right` and `front` of a piece at `point` that is turned `turn` degrees clockwise."""
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    return point[0] + right * cos - front * sin, point[1] - right * sin - front * cos


def on_mat(game, seat, spot):
    mat = next(fixture for fixture in game.table.fixtures if fixture.id == f"mat_{seat}")
    return beside(mat.at, mat.turn, *spot)


def in_row(game, seat, row, place):
    """A place, counted from 0, in one of the rows of `layout.mat`."""
    row = game.table.layout["mat"][row]
    return on_mat(game, seat, (row["first"][0] + place * row["step"], row["first"][1]))


def score_rows(sitting):
    """The score panel's cells, by the label of their row."""
    shown = sitting.shown()
    columns = [shown[f"scores_items_{n}"]["text"].split("\n") for n in range(1, len(sitting.seats) + 1)]
    return {
        label: list(cells) for label, *cells in zip(shown["scores_labels"]["text"].split("\n"), *columns, strict=True)
    }


def product(game, count, each):
    """The cell of the score panel for so many at so much each."""
    return game.text["score.times"].format(count=count, each=each, points=count * each)


def picture(sitting):
    return sorted(
        (t.kind, round(t.x, 1), round(t.z, 1), round(t.turn), t.face_down, t.contents) for t in sitting.things()
    )


def edited(name, tmp_path, **changes):
    """A bundled game whose frozen rule data has these keys replaced."""
    folder = shutil.copytree(paths.CONTENT / name, tmp_path / name)
    data = yaml.safe_load((FROZEN / name / "rules.yaml").read_text(encoding="utf-8"))
    (folder / "rules.yaml").write_text(yaml.safe_dump(data | changes), encoding="utf-8")
    return games.load(folder)


@cache
def _corners(path, is_collider):
    if is_collider:
        lines = path.read_text(encoding="utf-8").splitlines()
        return {tuple(map(float, line.split()[1:4])) for line in lines if line.startswith("v ")}
    box = read_box(path)
    return {(x, y, z) for x in box[0::3] for y in box[1::3] for z in box[2::3]}


def _extents(built, thing):
    """From where to where a model's collider reaches, upwards and along each of AXES."""
    mesh, scale = thing.saved["CustomMesh"], thing.saved["Transform"]["scaleX"]
    name = (mesh["ColliderURL"] or mesh["MeshURL"]).replace("\\", "/").rsplit("/", 1)[1]
    corners = _corners(next(built.save_path.parent.rglob(name)), bool(mesh["ColliderURL"]))
    flat = [beside(at(thing), thing.turn, x * scale, z * scale) for x, _, z in corners]
    spans = [[thing.y + y * scale for _, y, _ in corners], *([x * a + z * b for x, z in flat] for a, b in AXES)]
    return [(min(span), max(span)) for span in spans]


def overlaps(built, things):
    """The kinds of each two models whose colliders reach into each other. TTS would throw them apart."""
    solids = [(thing.kind, _extents(built, thing)) for thing in things if "CustomMesh" in thing.saved]
    return [
        (one, other)
        for (one, spans), (other, others) in combinations(solids, 2)
        if all(min(a[1], b[1]) - max(a[0], b[0]) > 0.003 for a, b in zip(spans, others, strict=True))
    ]
