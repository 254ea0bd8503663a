-- What lies on the table, as plain data for a game's own `game.free`.
local lists = import("runtime.lists")
local seats = import("runtime.seats")
local stock = import("runtime.free.stock")
local task = import("runtime.free.task")

---@class FreePiece
---@field kind string
---@field x number
---@field y number of its origin, above the table
---@field z number
---@field turn integer degrees clockwise
---@field face_down boolean
---@field scale number
---@field hand? string

local survey = {}

local SURFACE, UPRIGHT = import("runtime.table.piece").SURFACE, 180

---@param object table
---@param kind string
---@param at table where it is taken to be
---@return FreePiece
function survey.piece(object, kind, at)
  return {
    kind = kind,
    x = at.x,
    y = at.y - SURFACE,
    z = at.z,
    turn = math.floor(object.getRotation().y + UPRIGHT + 0.5) % 360,
    face_down = object.is_face_down,
    scale = object.getScale().x,
  }
end

---@param object table
---@return string? kind if it is one free piece
function survey.kind(object)
  return object.type ~= "Deck" and object.getGMNotes() == stock.LABEL and object.memo ~= "" and object.memo or nil
end

local function kinds_in(object)
  local kinds = {}
  if object.type == "Deck" then
    for _, card in ipairs(object.getObjects()) do
      if card.gm_notes == stock.LABEL then
        kinds[#kinds + 1] = card.memo
      end
    end
  else
    kinds[1] = survey.kind(object)
  end
  return kinds
end

---Call it inside a task.
---@return FreePiece[]
function survey.pieces()
  local found, holders = {}, {}
  for _, seat in ipairs(seats.colours) do
    for _, object in ipairs(Player[seat].getHandObjects()) do
      holders[object.guid] = seat
    end
  end
  for _, object in ipairs(getObjects()) do
    if not object.isDestroyed() then
      local kinds = kinds_in(object)
      local first = kinds[1] and survey.piece(object, kinds[1], object.getPosition())
      local holder = holders[object.guid]
      for _, kind in ipairs(kinds) do
        local piece = lists.copy(first)
        piece.kind, piece.hand = kind, holder
        found[#found + 1] = piece
        task.spend(5)
      end
      task.spend(2)
    end
  end
  return found
end

return survey
