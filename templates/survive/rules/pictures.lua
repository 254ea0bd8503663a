-- What the picture on the back of a sunk tile does (SV-31, SV-47, SV-56).
local board = import("game.rules.board")
local components = import("game.rules.components")
local contact = import("game.rules.contact")

local pictures = {}

local function in_supply(game, state, back, events)
  if board.supply(game, state, back) > 0 then
    return true
  end
  events[#events + 1] = { type = "short", back = back }
  return false
end

local function surface(state, kind, hex, events)
  local hexes = state.creatures[kind]
  table.insert(hexes, hex)
  events[#events + 1] = { type = "surfaced", creature = kind .. #hexes, hex = hex }
end

---Swimmers board the boat that has just come up.
---@param game Game
---@param state State
---@param crew integer[]
---@param events table[]
function pictures.crew(game, state, crew, events)
  board.set_status(state, crew, "aboard")
  state.passengers[state.sunk] = crew
  events[#events + 1] =
    { type = "crewed", boat = #state.boats, hex = state.sunk, explorers = board.names(game, state, crew) }
end

---The effects, by back. Each finds the stage at `roll`, and changes it if something else comes next.
---@type table<string, fun(game: Game, state: State, hex: string, events: table[])>
local effects = {}
pictures.effects = effects

function effects.shark(game, state, hex, events)
  if in_supply(game, state, "shark", events) then
    surface(state, "shark", hex, events)
    contact.eat(game, state, "shark", hex, events)
  end
end

function effects.whale(game, state, hex, events)
  if in_supply(game, state, "whale", events) then
    surface(state, "whale", hex, events)
  end
end

function effects.boat(game, state, hex, events)
  if in_supply(game, state, "boat", events) then
    events[#events + 1] = { type = "floated", boat = board.launch(state, hex), hex = hex }
    local swimmers = board.explorers(state, hex, "swimming")
    if #swimmers > game.data.boats.seats then
      state.stage = "crew"
    elseif #swimmers > 0 then
      pictures.crew(game, state, swimmers, events)
    end
  end
end

---Takes the pieces of one list off the hexes of a set.
---@return integer[] numbers
local function sweep(hexes, swept)
  local numbers = {}
  for number = 1, #hexes do
    if swept[hexes[number]] then
      hexes[number] = ""
      numbers[#numbers + 1] = number
    end
  end
  return numbers
end

function effects.whirlpool(game, state, hex, events)
  local swept, creatures = { [hex] = true }, {}
  for _, near in ipairs(board.steps(game, state, hex, false)) do
    swept[near], state.passengers[near] = true, nil
  end
  local explorers = sweep(state.at, swept)
  board.lose(state, explorers)
  for _, kind in ipairs(components.KINDS) do
    for _, number in ipairs(sweep(state.creatures[kind], swept)) do
      creatures[#creatures + 1] = kind .. number
    end
  end
  events[#events + 1] = {
    type = "whirled",
    hex = hex,
    explorers = board.names(game, state, explorers),
    boats = sweep(state.boats, swept),
    creatures = creatures,
  }
end

function effects.volcano(game, state, _, events)
  -- The keys of `around` are all the hexes, and no corner island.
  local explorers = sweep(state.at, game.around)
  board.lose(state, explorers)
  for _, hex in ipairs(state.boats) do
    if hex ~= "" then
      state.passengers[hex] = {}
    end
  end
  state.stage = "over"
  events[#events + 1] = { type = "over", explorers = board.names(game, state, explorers) }
end

return pictures
