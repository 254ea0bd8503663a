-- Asks the game's scene where everything should be, and draws its lines on the table.
local layout = import("content.table")
local lists = import("runtime.lists")
local piece = import("runtime.table.piece")
local pieces = import("runtime.table.pieces")
local referee = import("runtime.referee")
local scene = import("game.scene")
local session = import("runtime.session")
local work = import("runtime.work")

---A line on the table. Heights are above its surface.
---@class Line
---@field points number[][] each x, y, z
---@field color number[]
---@field thickness number

local stage = {}

local fixtures = lists.map(layout.fixtures, function(fixture)
  return {
    id = fixture.id,
    kind = fixture.piece,
    x = fixture.at[1],
    y = fixture.height or 0,
    z = fixture.at[2],
    turn = fixture.turn or 0,
    scale = 1,
  }
end)

local lifted = nil

---Makes the pieces match the state. The scene is given the public view alone, so no piece can depend on a secret.
function stage.show_pieces()
  local current, specs = session.match, lists.extend({}, fixtures)
  if current then
    lists.extend(specs, scene.pieces(current:view(nil), current.notes, referee.deciders()))
  end
  pieces.want(specs)
end

---Draws the scene's lines, and where a lifted piece may go.
function stage.show_lines()
  if session.free then
    return -- what players draw stays
  end
  local current = session.match
  local lines = current
      and scene.lines(current:view(nil), current.notes, lifted and not lifted.gone and lifted.id or nil)
    or {}
  for _, line in ipairs(lines) do
    for _, point in ipairs(line.points) do
      point[2] = point[2] + piece.SURFACE
    end
  end
  Global.setVectorLines(lines)
end

---@param subject? Piece the piece in a player's hand, if any
function stage.lift(subject)
  lifted = subject
  work.request(stage.show_lines)
end

---Points players' cameras at the table from their seats.
---@param colours string[]
function stage.aim_cameras(colours)
  local camera = layout.camera
  for _, seat in ipairs(layout.seats) do
    if lists.find(colours, seat.colour) and Player[seat.colour].seated then
      local facing = math.rad(seat.facing)
      Player[seat.colour].lookAt({
        position = { math.sin(facing) * camera.ahead, piece.SURFACE, math.cos(facing) * camera.ahead },
        pitch = camera.pitch,
        yaw = seat.facing,
        distance = camera.distance,
      })
    end
  end
end

return stage
