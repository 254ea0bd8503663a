-- The moves of explorers and boats (SV-11 to SV-24).
local board = import("game.rules.board")
local contact = import("game.rules.contact")
local lists = import("runtime.lists")
local turns = import("game.rules.turns")
local verbs = import("game.rules.verbs")

local moves = { sail = {}, end_moves = verbs.plain("end_moves", turns.end_moves) }

local find = lists.find

-- Each move takes an explorer from one status to another. It may be a step to an adjacent hex, and it may use the swim.
local EXPLORER_MOVES = {
  walk = { from = "land", to = "land", step = true },
  embark = { from = "land", to = "aboard", step = true },
  wade = { from = "land", to = "swimming", step = true, swim = true },
  transfer = { from = "aboard", to = "aboard", step = true },
  disembark = { from = "aboard", to = "saved" },
  jump = { from = "aboard", to = "swimming", swim = true },
  swim = { from = "swimming", to = "swimming", step = true, swim = true },
  climb = { from = "swimming", to = "aboard", swim = true },
  swim_ashore = { from = "swimming", to = "saved", swim = true },
}

-- Why an explorer cannot come to a status in a hex.
local bars = {}

function bars.land(_, state, hex)
  return not state.land[hex] and "not_land" or nil
end

function bars.swimming(_, state, hex)
  return state.land[hex] and "not_sea" or nil
end

function bars.aboard(game, state, hex)
  if state.land[hex] or not find(state.boats, hex) then
    return "no_boat"
  end
  return #board.explorers(state, hex, "aboard") >= game.data.boats.seats and "boat_full" or nil
end

function bars.saved(game, _, hex)
  return not game.corner[hex] and "not_a_landing" or nil
end

local function explorer_verb(word, move)
  local verb, bar = {}, bars[move.to]

  function verb.refusal(game, state, action)
    local explorer = board.own_explorer(game, state, action.explorer)
    if not explorer then
      return "not_your_explorer"
    elseif state.status[explorer] ~= move.from then
      return "wrong_move"
    elseif move.swim and find(state.swum, explorer) then
      return "has_swum"
    elseif move.step and not game.touches[state.at[explorer]][action.hex] then
      return "not_adjacent"
    end
    return bar(game, state, action.hex or state.at[explorer])
  end

  function verb.apply(game, state, action, events)
    local explorer = board.own_explorer(game, state, action.explorer)
    local hex = action.hex or state.at[explorer]
    events[#events + 1] = board.carry(game, state, explorer, move.to == "saved" and game.corner[hex] or hex, word)
    state.status[explorer], state.moves = move.to, state.moves - 1
    if move.swim then
      table.insert(state.swum, explorer)
    end
    contact.settle(game, state, hex, events)
  end

  local function list_for(game, state, explorer, texts)
    local text, hex = word .. " " .. board.name(game, state, explorer), state.at[explorer]
    if move.step then
      local around = game.around[hex]
      for i = 1, #around do
        if not bar(game, state, around[i]) then
          texts[#texts + 1] = text .. " " .. around[i]
        end
      end
    elseif not bar(game, state, hex) then
      texts[#texts + 1] = text
    end
  end

  function verb.list(game, state, texts)
    local status, from = state.status, move.from
    local first, last = board.team(game, state.current)
    for explorer = first, last do
      if status[explorer] == from and not (move.swim and find(state.swum, explorer)) then
        list_for(game, state, explorer, texts)
      end
    end
  end

  return verb
end

for word, move in pairs(EXPLORER_MOVES) do
  moves[word] = explorer_verb(word, move)
end

function moves.sail.refusal(game, state, action)
  return board.helm_refusal(game, state, action.from) or (board.step_refusal(game, state, action.from, action.to, true))
end

function moves.sail.apply(game, state, action, events)
  events[#events + 1] = board.sail(game, state, find(state.boats, action.from), action.to, "sail")
  state.moves = state.moves - 1
  contact.settle(game, state, action.to, events)
end

function moves.sail.list(game, state, texts)
  for _, hex in ipairs(board.fleet(game, state)) do
    verbs.offer(texts, "sail " .. hex .. " ", board.steps(game, state, hex, true))
  end
end

return moves
