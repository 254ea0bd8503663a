-- What one seat may know of a state or an event (SV-9, SV-61, SV-67).
local board = import("game.rules.board")
local components = import("game.rules.components")
local lists = import("runtime.lists")
local stages = import("game.rules.stages")
local turns = import("game.rules.turns")

local view = {}

local function order_of(state)
  local order, player = {}, state.first
  -- The options may name the first player, but the order waits for the `start` event.
  if state.current > 0 then
    for place = 1, #state.players do
      order[place] = state.players[player].seat
      player = turns.after(state, player)
    end
  end
  return order
end

local function land_of(game, state)
  local tiles, island, land = {}, game.island, state.land
  for i = 1, #island do
    local hex = island[i]
    if land[hex] then
      tiles[#tiles + 1] = { hex = hex, terrain = land[hex] }
    end
  end
  return tiles
end

local function boats_of(state)
  local boats = {}
  for number, hex in ipairs(state.boats) do
    if hex ~= "" then
      boats[#boats + 1] = { number = number, hex = hex }
    end
  end
  return boats
end

local function creatures_of(state)
  local creatures = {}
  for _, kind in ipairs(components.KINDS) do
    for number, hex in ipairs(state.creatures[kind]) do
      if hex ~= "" then
        creatures[#creatures + 1] = { name = kind .. number, kind = kind, hex = hex }
      end
    end
  end
  return creatures
end

local function mover_of(game, state)
  if state.mover == 0 then
    return ""
  elseif state.ride == "dolphin" then
    return board.name(game, state, state.mover)
  end
  return (state.ride == "wind" and "boat" or state.rolled) .. state.mover
end

local function window_of(state)
  local window = state.window
  return window and { { seat = turns.seat_to_act(state), back = window.back, hex = window.hex } } or {}
end

local function explorers_of(game, state, player, shown, swum)
  local explorers, seat, before = {}, state.players[player].seat, board.team(game, player) - 1
  local numeral, status, at, value = game.numeral, state.status, state.at, state.value
  for number = 1, state.players[player].placed do
    local explorer = before + number
    explorers[number] = {
      name = seat .. numeral[number],
      status = status[explorer],
      hex = at[explorer],
      swum = swum[explorer] or false,
      value = shown and value[explorer] or 0,
    }
  end
  return explorers
end

local function unplaced_of(game, state, player, shown)
  local values = {}
  local first, last = board.team(game, player)
  for explorer = first + state.players[player].placed, last do
    values[#values + 1] = shown and state.value[explorer] or 0
  end
  return values
end

local function tiles_of(game, state, tiles, shown)
  local faces, designs, drawn = {}, game.designs, state.drawn
  for i = 1, #tiles do
    local design = designs[drawn[tiles[i]]]
    faces[i] = { tile = tiles[i], terrain = design.terrain, back = shown and design.back or "" }
  end
  return faces
end

local function players_of(game, state, seat)
  local players, swum, over = {}, {}, state.stage == "over"
  for _, explorer in ipairs(state.swum) do
    swum[explorer] = board.IN_PLAY[state.status[explorer]]
  end
  for index, player in ipairs(state.players) do
    local own = player.seat == seat
    local hand = tiles_of(game, state, player.hand, own or over)
    for i = 1, #hand do
      hand[i].fresh = hand[i].tile == state.sunk
    end
    players[index] = {
      seat = player.seat,
      explorers = explorers_of(game, state, index, over or own and (state.turn == 0 or state.options.peek_own), swum),
      unplaced = unplaced_of(game, state, index, own),
      boats = player.boats,
      hand = hand,
      played = tiles_of(game, state, player.played, true),
    }
  end
  return players
end

---@param game Game
---@param state State
---@param seat string|nil nil for a spectator
---@return table view
function view.of_state(game, state, seat)
  return {
    phase = stages[state.stage].phase,
    options = lists.copy(state.options),
    order = order_of(state),
    turn = state.turn,
    active = state.turn > 0 and state.players[state.current].seat or "",
    moves = state.moves,
    land = land_of(game, state),
    boats = boats_of(state),
    creatures = creatures_of(state),
    supply = {
      boat = board.supply(game, state, "boat"),
      shark = board.supply(game, state, "shark"),
      whale = board.supply(game, state, "whale"),
    },
    sunk = state.sunk,
    rolled = state.rolled,
    mover = mover_of(game, state),
    steps = state.steps,
    window = window_of(state),
    players = players_of(game, state, seat),
  }
end

-- The key of an event that only its own seat sees.
local SECRETS = { placed = "value", drew = "back" }

---@param event table
---@param seat string|nil nil for a spectator
---@return table event the same table, unless a part of it is secret
function view.of_event(event, seat)
  local secret = SECRETS[event.type]
  if not secret or event.seat == seat then
    return event
  end
  local told = lists.copy(event)
  told[secret] = nil
  return told
end

return view
