-- Who plays which seat. Everything goes by colour: in hotseat, TTS gives several seats one identity.
local lists = import("runtime.lists")
local session = import("runtime.session")
local text = import("runtime.text")

local seats = {}

---The table's colours, clockwise.
---@type string[]
seats.colours = lists.map(import("content.table").seats, function(seat)
  return seat.colour
end)

---@param colour string
---@return boolean
function seats.is_taken(colour)
  return lists.find(seats.colours, colour) ~= nil and Player[colour].seated
end

---The colour of whoever plays `seat`: its own, or that of the player who claimed it.
---@param seat string
---@return string?
function seats.holder(seat)
  if seats.is_taken(seat) then
    return seat
  end
  local claimant = session.claims[seat]
  return claimant and seats.is_taken(claimant) and claimant or nil
end

---Those of `among` that the player in `colour` plays.
---@param colour string
---@param among string[]
---@return string[]
function seats.held_by(colour, among)
  local held = {}
  for _, seat in ipairs(among) do
    if seats.holder(seat) == colour then
      held[#held + 1] = seat
    end
  end
  return held
end

---The seats that somebody plays, clockwise.
---@return string[]
function seats.filled()
  local filled = {}
  for _, seat in ipairs(seats.colours) do
    if seats.holder(seat) then
      filled[#filled + 1] = seat
    end
  end
  return filled
end

---@param player table a TTS Player
---@return string
function seats.name(player)
  return (text.plain(player.steam_name or player.color))
end

---Who plays `seat`, in words.
---@param seat string
---@return string?
function seats.describe(seat)
  local holder = seats.holder(seat)
  if not holder then
    return nil
  elseif holder == seat then
    return (seats.name(Player[seat]))
  end
  return (text.get("lobby.claimed", { name = seats.name(Player[holder]), seat = text.seat(holder) }))
end

---Call when somebody has sat down or stood up. Sitting in a claimed seat takes it over.
function seats.changed()
  for _, seat in ipairs(seats.colours) do
    if seats.is_taken(seat) or not (session.match or seats.holder(seat)) then
      session.claims[seat] = nil
    end
  end
  session.changed()
end

return seats
