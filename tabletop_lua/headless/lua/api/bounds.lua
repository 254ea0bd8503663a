-- The members of an Object that measure it, as if it were not turned. Boxes come from the OBJ files.
local shapes = import("shapes")
local vector = import("vector")

local bounds = {}

local function measured(piece, box)
  local centre, size, offset = {}, {}, {}
  for axis = 1, 3 do
    local middle = (box[axis] + box[axis + 3]) / 2 * piece.scale[axis]
    centre[axis], offset[axis] = piece.position[axis] + middle, -middle
    size[axis] = (box[axis + 3] - box[axis]) * piece.scale[axis] + math.abs(piece.noise) * 1e-5
  end
  return { center = vector.of(centre), size = vector.of(size), offset = vector.of(offset) }
end

function bounds.getBoundsNormalized(world, piece)
  return measured(piece, shapes.box(world, piece))
end

function bounds.getVisualBoundsNormalized(world, piece)
  local mesh = piece.saved.CustomMesh
  return measured(piece, mesh and world.boxes[mesh.MeshURL or ""] or shapes.box(world, piece))
end

return bounds
