-- Takes passengers and loads along with a piece in a player's hand. TTS's own Sticky would lift whatever touches it.
local piece = import("runtime.table.piece")
local pieces = import("runtime.table.pieces")
local work = import("runtime.work")

local carrying = {}

local EVERY, FOR_EVER = 0.015, -1

local trips = {}

---Lets go of whatever rides on a piece.
---@param carrier Piece
function carrying.stop(carrier)
  local trip = trips[carrier]
  if trip then
    trips[carrier] = nil
    Wait.stop(trip.timer)
    for _, rider in ipairs(trip.riders) do
      rider.piece.carried = false
    end
    work.redraw()
  end
end

local function follow(carrier, riders)
  local at = carrier.object.getPosition()
  for _, rider in ipairs(riders) do
    if not rider.piece.gone then
      rider.piece.object.setPosition({ at.x + rider.x, at.y + rider.y, at.z + rider.z })
    end
  end
end

---@param carrier Piece one that has just been lifted
function carrying.start(carrier)
  carrying.stop(carrier)
  local riders, base = {}, carrier.spec
  for _, subject in ipairs(base and pieces.carried_by(base.id) or {}) do
    local spec = subject.spec
    riders[#riders + 1] = { piece = subject, x = spec.x - base.x, y = spec.y - base.y + spec.gap, z = spec.z - base.z }
    subject.carried, subject.handled = true, true
    subject.object.setLock(true)
  end
  if #riders == 0 then
    return
  end
  follow(carrier, riders)
  local timer = Wait.time(function()
    if not carrier.gone and piece.is_held(carrier) then
      follow(carrier, riders)
    else
      carrying.stop(carrier)
    end
  end, EVERY, FOR_EVER)
  trips[carrier] = { riders = riders, timer = timer }
end

return carrying
