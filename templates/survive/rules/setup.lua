-- The first state, and the setup up to the last boat placed (SV-1 to SV-8, SV-62).
local board = import("game.rules.board")
local components = import("game.rules.components")
local lists = import("runtime.lists")
local turns = import("game.rules.turns")
local verbs = import("game.rules.verbs")

local tile, start, place, boat = {}, {}, {}, {}
local setup = { verbs = { tile = tile, start = start, place = place, boat = boat } }

---@class Player
---@field seat string
---@field placed integer explorers so far
---@field boats integer set-up boats still to place
---@field hand string[] tiles, in the order drawn
---@field played string[]

---Plain data, kept flat because the table copies it often. A player is an index into `players`, and an explorer one
---into `status`, `at` and `value`. A piece that has left the board is at "".
---@class State
---@field stage string a key of stages.lua
---@field options table<string, boolean> the switches
---@field players Player[] clockwise
---@field first integer who begins; 0 until chance has said
---@field current integer who places a piece, or whose turn it is; 0 before that
---@field turn integer
---@field moves integer left in this turn
---@field swum integer[] the explorers who have swum in this turn
---@field sunk string the hex sunk in this turn, or ""
---@field sunk_terrain string of the last tile sunk
---@field rolled string the kind rolled in this turn, or ""
---@field ride string "dolphin" or "wind" while one lasts, or ""
---@field mover integer the explorer, boat or creature that is stepping, or 0
---@field steps integer
---@field window Window|false
---@field status string[] unplaced, land, aboard, swimming, saved or lost
---@field at string[] a hex, or the corner island of a saved explorer
---@field value integer[] those of a team's unplaced explorers are rising
---@field land table<string, string> the terrain of each tile on the board
---@field standing table<string, integer> how many tiles of a terrain are on the board
---@field drawn table<string, integer> the design of each tile whose back is known
---@field boats string[] by number
---@field passengers table<string, integer[]> in order, for each hex that holds a boat and no other
---@field creatures table<string, string[]> by kind and number

---@param game Game
---@param options table
---@param seats string[]
---@return State
function setup.first_state(game, options, seats)
  local data = game.data
  if not lists.find(data.players, #seats) then
    error("the game is not for " .. #seats .. " players")
  end
  local state = {
    stage = "tiles",
    options = {},
    players = {},
    first = lists.find(seats, options.start) or 0,
    current = 0,
    turn = 0,
    moves = 0,
    swum = {},
    sunk = "",
    sunk_terrain = "",
    rolled = "",
    ride = "",
    mover = 0,
    steps = 0,
    window = false,
    status = {},
    at = {},
    value = {},
    land = {},
    standing = {},
    drawn = {},
    boats = {},
    passengers = {},
    creatures = { serpent = lists.copy(data.serpent_starts), shark = {}, whale = {} },
  }
  for _, switch in ipairs(components.SWITCHES) do
    state.options[switch] = options[switch] == true
  end
  for _, terrain in ipairs(data.terrains) do
    state.standing[terrain.id] = 0
  end
  for player, seat in ipairs(seats) do
    state.players[player] = { seat = seat, placed = 0, boats = data.boats.each, hand = {}, played = {} }
    for _, value in ipairs(data.explorers) do
      table.insert(state.status, "unplaced")
      table.insert(state.at, "")
      table.insert(state.value, value)
    end
  end
  return state
end

local function begin_placing(state, first, events)
  state.stage, state.first, state.current = "explorers", first, first
  events[#events + 1] = { type = "start", seat = state.players[first].seat }
end

---Hands on to the next player. All have as many pieces, so if that one has none left, nobody has.
local function rotate(game, state, events)
  state.current = turns.after(state, state.current)
  local player = state.players[state.current]
  if player.placed < game.team then
    state.stage = "explorers"
  elseif player.boats > 0 then
    state.stage = "boats"
  else
    turns.begin_turn(game, state, events)
  end
end

local function undealt(game, state, terrain)
  return game.tiles[terrain] - state.standing[terrain]
end

function tile.refusal(game, state, action)
  return undealt(game, state, action.terrain) == 0 and "impossible" or nil
end

function tile.apply(game, state, action, events)
  local dealt = 1
  for _, count in pairs(state.standing) do
    dealt = dealt + count
  end
  local hex, terrain = game.island[dealt], action.terrain
  state.land[hex], state.standing[terrain] = terrain, state.standing[terrain] + 1
  events[#events + 1] = { type = "tile", hex = hex, terrain = terrain }
  if dealt == #game.island and state.first == 0 then
    state.stage = "start"
  elseif dealt == #game.island then
    begin_placing(state, state.first, events)
  end
end

function tile.list(game, state, texts, weights)
  for _, terrain in ipairs(game.data.terrains) do
    verbs.outcome(texts, weights, "tile " .. terrain.id, undealt(game, state, terrain.id))
  end
end

function start.refusal(_, state, action)
  return not board.player(state, action.seat) and "impossible" or nil
end

function start.apply(_, state, action, events)
  begin_placing(state, board.player(state, action.seat), events)
end

function start.list(_, state, texts)
  for _, player in ipairs(state.players) do
    texts[#texts + 1] = "start " .. player.seat
  end
end

---@return integer first
---@return integer last of the current player's unplaced explorers
local function unplaced(game, state)
  local first, last = board.team(game, state.current)
  return first + state.players[state.current].placed, last
end

local function unplaced_with(game, state, value)
  local first, last = unplaced(game, state)
  for explorer = first, last do
    if state.value[explorer] == value then
      return explorer
    end
  end
  return nil
end

function place.refusal(game, state, action)
  if not unplaced_with(game, state, action.value) then
    return "value_used"
  elseif not state.land[action.hex] then
    return "not_land"
  end
  return lists.find(state.at, action.hex) and "occupied" or nil
end

function place.apply(game, state, action, events)
  local player, explorer = state.players[state.current], (unplaced(game, state))
  for later = unplaced_with(game, state, action.value), explorer + 1, -1 do
    state.value[later] = state.value[later - 1]
  end
  state.status[explorer], state.at[explorer], state.value[explorer] = "land", action.hex, action.value
  player.placed = player.placed + 1
  events[#events + 1] = {
    type = "placed",
    seat = player.seat,
    explorer = board.name(game, state, explorer),
    hex = action.hex,
    value = action.value,
  }
  rotate(game, state, events)
end

function place.list(game, state, texts)
  local free, peopled = {}, board.peopled(state)
  for i = 1, #game.island do
    if not peopled[game.island[i]] then
      free[#free + 1] = game.island[i]
    end
  end
  local first, last = unplaced(game, state)
  for explorer = first, last do
    if explorer == first or state.value[explorer] ~= state.value[explorer - 1] then
      verbs.offer(texts, "place " .. state.value[explorer] .. " ", free)
    end
  end
end

local function is_mooring(game, state, hex)
  return not state.options.coastal_boats or (board.touches(game, state, hex, true))
end

function boat.refusal(game, state, action)
  return board.vacancy_refusal(state, action.hex) or not is_mooring(game, state, action.hex) and "not_coastal" or nil
end

function boat.apply(game, state, action, events)
  local player = state.players[state.current]
  player.boats = player.boats - 1
  local number = board.launch(state, action.hex)
  events[#events + 1] = { type = "launched", seat = player.seat, boat = number, hex = action.hex }
  rotate(game, state, events)
end

function boat.list(game, state, texts)
  for _, hex in ipairs(board.vacant(game, state)) do
    if is_mooring(game, state, hex) then
      texts[#texts + 1] = "boat " .. hex
    end
  end
end

return setup
