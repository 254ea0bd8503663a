-- Keeps TTS's own turn display on whoever must act, and treats its End Turn button as the game's.
local gestures = import("game.gestures")
local lists = import("runtime.lists")
local messages = import("runtime.messages")
local referee = import("runtime.referee")
local seats = import("runtime.seats")
local session = import("runtime.session")
local text = import("runtime.text")
local work = import("runtime.work")

local turns = {}

local CUSTOM_ORDER = 2
-- TTS also reports the script's own changes, and in hotseat reports one press twice.
local ECHO_SECONDS = 0.5

local expected, order = nil, nil
local set_at, pressed_at = -1, -1

local prompted = {}

local function prompt(deciders)
  for _, seat in ipairs(deciders) do
    if not lists.find(prompted, seat) then
      messages.prompt(seat, text.get("table.your_turn", { seat = text.seat(seat) }))
    end
  end
  prompted = deciders
end

---Tells whoever must act, and gives them TTS's turn.
function turns.show()
  local current = session.match
  prompt(referee.deciders())
  if not current or not current:actor() then
    expected, order = nil, nil
    if Turns.enable then
      Turns.enable = false
    end
    return
  end
  local holders, due = {}, nil
  for _, seat in ipairs(current.seats) do
    local holder = seats.holder(seat)
    if holder and not lists.find(holders, holder) then
      holders[#holders + 1] = holder
    end
  end
  for _, seat in ipairs(referee.deciders()) do
    due = due or seats.holder(seat)
  end
  expected = due
  if due and not (Turns.enable and Turns.turn_color == due and order == table.concat(holders, " ")) then
    set_at, order = Time.time, table.concat(holders, " ")
    Turns.type = CUSTOM_ORDER
    Turns.order = holders
    Turns.enable = true
    Turns.turn_color = due
  end
end

---@param player? table whose turn TTS says it is
---@param previous? table whose turn it was
function turns.passed(player, previous)
  work.request(turns.show)
  if not expected or not previous or previous.color ~= expected or not seats.is_taken(expected) then
    return
  end
  -- With one person at the table, End Turn hands the turn straight back to them.
  local came_back = player ~= nil and player.color == expected and Time.time - set_at > ECHO_SECONDS
  if (Turns.turn_color ~= expected or came_back) and Time.time - pressed_at > ECHO_SECONDS then
    pressed_at = Time.time
    local seat = seats.held_by(expected, referee.deciders())[1]
    if seat then
      referee.act(Player[expected], seat, (gestures.end_turn((referee.context(seat)))))
    end
  end
end

return turns
