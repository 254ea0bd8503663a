-- Places on a player's mat, and on any other piece that is turned.
local table_layout = import("content.table")

local mats = {}

local layout = table_layout.layout.mat
local FALLBACK = 0.6 -- of the way from the centre to the seat, if the table has no mat for it

---A place on the table.
---@class Spot
---@field x number
---@field y number
---@field z number
---@field turn number
---@field scale number

---The spot `right`, `front` and `up` from the centre of a piece at `base`.
---@param base Spot
---@param right number
---@param front number
---@param up number
---@return Spot
function mats.on(base, right, front, up)
  local angle, scale = math.rad(base.turn), base.scale
  local sin, cos = math.sin(angle) * scale, math.cos(angle) * scale
  return {
    x = base.x + right * cos - front * sin,
    y = base.y + up * scale,
    z = base.z - right * sin - front * cos,
    turn = base.turn,
    scale = scale,
  }
end

local tops = {}
for _, seat in ipairs(table_layout.seats) do
  local top = { x = seat.at[1] * FALLBACK, y = 0, z = seat.at[2] * FALLBACK, turn = seat.facing, scale = 1 }
  for _, fixture in ipairs(table_layout.fixtures) do
    if fixture.piece == "mat_" .. seat.colour then
      local height = fixture.height + table_layout.layout.heights.mat
      top = { x = fixture.at[1], y = height, z = fixture.at[2], turn = fixture.turn, scale = 1 }
    end
  end
  tops[seat.colour] = top
end

-- More pieces than places are made smaller, so that they still fit the row.
local function in_row(seat, row, place, count)
  local scale = math.min(1, row.places / count)
  local spot = mats.on(tops[seat], row.first[1] + ((place - 0.5) * scale - 0.5) * row.step, row.first[2], 0)
  spot.scale = scale
  return spot
end

---@param seat string
---@return number degrees at which things are upright for that seat
function mats.turn(seat)
  return tops[seat].turn
end

---@param seat string
---@param place integer
---@param count integer
---@return Spot
function mats.hand(seat, place, count)
  return in_row(seat, layout.hand, place, count)
end

---@param seat string
---@param place integer
---@param count integer
---@return Spot
function mats.harbour(seat, place, count)
  return in_row(seat, layout.harbour, place, count)
end

---@param seat string
---@return Spot
function mats.card(seat)
  return mats.on(tops[seat], layout.card[1], layout.card[2], 0)
end

---How a hand tile lies: upright for its owner, until they turn it.
---@param seat string
---@param tile HandTile
---@return integer
function mats.quarters(seat, tile)
  return tile.quarters or math.floor(tops[seat].turn / 90 + 0.5) % 4
end

return mats
