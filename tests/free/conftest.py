import pytest

from tabletop_lua import pipeline
from tabletop_lua.script import Module, renderer
from tests.free.picnic import write_picnic

# A point for each piece in a hand. The rows list every piece, for the tests to read.
SCORING = """local free = {}
function free.score(layout)
  local scores, rows = {}, {}
  for i, seat in ipairs(layout.seats) do
    scores[i] = { seat = seat, total = 0 }
    for _, piece in ipairs(layout.pieces) do
      scores[i].total = scores[i].total + (piece.hand == seat and 1 or 0)
    end
  end
  for i, piece in ipairs(layout.pieces) do
    local side = piece.face_down and "down" or "up"
    rows[i] = { string.format("%s %.1f %.1f %d %s", tostring(piece.kind), piece.x, piece.z, piece.turn, side), "", "" }
  end
  local winners = scores[1].total > scores[2].total and { "Red" } or {}
  return { scores = scores, winners = winners, rows = rows, ending = "Yum" }
end
function free.whisper(piece, colour)
  return piece.kind:sub(1, 4) == "pawn" and piece.z < -15 and colour .. " lifts " .. piece.kind or nil
end
return free
"""


@pytest.fixture(scope="session")
def picnic(tmp_path_factory):
    home = tmp_path_factory.mktemp("picnic")
    return pipeline.build(write_picnic(home), home / "build")


@pytest.fixture(scope="session")
def scored_picnic(picnic, tmp_path_factory):
    modules = [*renderer.rules_modules(None), Module("game.free", "free.lua", SCORING)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(renderer, "rules_modules", lambda name: modules)
        return pipeline.build(picnic.game.folder, tmp_path_factory.mktemp("scored"))
