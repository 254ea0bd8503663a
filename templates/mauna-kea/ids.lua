-- The ids of the pieces that players move, shared by the scene and the gestures.
local lists = import("runtime.lists")

local ids = {}

---@param seat string
---@param number integer
---@return string
function ids.explorer(seat, number)
  return "explorer:" .. seat .. ":" .. number
end

---@param seat string
---@param place integer
---@return string
function ids.hand(seat, place)
  return "hand:" .. seat .. ":" .. place
end

---@param cell Cell
---@return string
function ids.cell(cell)
  return "cell:" .. cell.name
end

---@param id string
---@return string what
---@return string? seat
---@return integer? number
function ids.read(id)
  local parts = lists.split(id, ":")
  local digits = (parts[3] or ""):match("^%d+$")
  return parts[1], parts[2], digits and tonumber(digits) or nil
end

return ids
