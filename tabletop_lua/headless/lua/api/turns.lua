-- `Turns`. Its state is kept as a save has it.
local data = import("data")
local events = import("events")
local faults = import("faults")
local people = import("people")
local player = import("api.player")

---@type Model
local turns = { class = "Turns", get = {}, set = {}, call = {} }
local get, set, call = turns.get, turns.set, turns.call

local function order(world)
  local all = world.turns.Type == 1 and world.turns.TurnOrder or player.manager.call.getAvailableColors(world)
  local seated = {}
  for _, colour in ipairs(all) do
    if people.at(world, colour) or colour == world.turns.TurnColor then
      seated[#seated + 1] = colour
    end
  end
  return seated
end

local function neighbour(world, step)
  local colours = order(world)
  local index = data.find(colours, world.turns.TurnColor)
  if not index then
    return colours[1] or ""
  end
  return colours[(index - 1 + (world.turns.Reverse and -step or step)) % #colours + 1]
end

local function begin_turn(world, colour, announce)
  local previous = world.turns.TurnColor
  world.turns.TurnColor = colour
  if world.turns.Enable and colour ~= "" then
    for _ = 1, world.options.hotseat and 2 or 1 do
      announce(world, "onPlayerTurn", player.at(world, colour), previous ~= "" and player.at(world, previous) or nil)
    end
  end
end

---What TTS's own End Turn button does.
---@param world World
function turns.pass(world)
  begin_turn(world, neighbour(world, 1), events.fire)
end

local function check_seat(world, colour)
  if not people.hand_zone(world, colour) then
    faults.fatal("Turns: there is no seat " .. tostring(colour))
  end
end

for member, key in pairs({
  reverse_order = "Reverse",
  skip_empty_hands = "SkipEmpty",
  disable_interactations = "DisableInteractions",
  pass_turns = "PassTurns",
}) do
  get[member] = function(world)
    return world.turns[key] == true
  end
  set[member] = function(world, _, value)
    if value and key == "SkipEmpty" then
      faults.not_modelled("skipping empty hands")
    end
    world.turns[key] = value
  end
end

function get.enable(world)
  return world.turns.Enable
end

function set.enable(world, _, enable)
  if enable ~= world.turns.Enable and not world.options.hotseat then
    world.turns.Enable, world.turns.TurnColor = enable, ""
    begin_turn(world, enable and neighbour(world, 1) or "", events.echo)
  end
end

function get.type(world)
  return world.turns.Type + 1
end

function set.type(world, _, kind)
  if kind ~= 1 and kind ~= 2 then
    faults.fatal("Turns.type is 1 (automatic) or 2 (custom)")
  end
  world.turns.Type = kind - 1
end

function get.order(world)
  return data.copy(world.turns.TurnOrder)
end

function set.order(world, _, colours)
  for _, colour in ipairs(colours) do
    check_seat(world, colour)
  end
  world.turns.TurnOrder = data.copy(colours)
end

function get.turn_color(world)
  return world.turns.TurnColor
end

function set.turn_color(world, _, colour)
  check_seat(world, colour)
  if colour ~= world.turns.TurnColor then
    begin_turn(world, colour, events.echo)
  end
end

function call.endTurn(world)
  begin_turn(world, neighbour(world, 1), events.echo)
  return true
end

function call.getNextTurnColor(world)
  return neighbour(world, 1)
end

function call.getPreviousTurnColor(world)
  return neighbour(world, -1)
end

call.getTurnOrder = order

return turns
