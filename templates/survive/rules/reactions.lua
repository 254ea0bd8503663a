-- Answers to an attack: Harpoon a Whale and Kill a Shark (SV-37, SV-38, SV-59, SV-60).
local contact = import("game.rules.contact")
local hand = import("game.rules.hand")
local turns = import("game.rules.turns")
local verbs = import("game.rules.verbs")

local reactions = { react = {} }

local KILLS = { harpoon = "whale", kill_shark = "shark" }

local function close(state)
  state.stage, state.window = state.window.during, false
end

function reactions.react.refusal(game, state, action)
  local code = hand.refusal(game, state, state.window.waiting[1], action.tile, state.window.back)
  return code or action.tile == state.sunk and "drawn_this_turn" or nil
end

function reactions.react.apply(game, state, action, events)
  local window, seat = state.window, turns.seat_to_act(state)
  local kind = KILLS[window.back]
  hand.play(game, state, window.waiting[1], action.tile, events)
  state.creatures[kind][window.creature] = ""
  events[#events + 1] = { type = "killed", seat = seat, creature = kind .. window.creature, hex = window.hex }
  close(state)
  -- Another whale may lie in the same hex.
  contact.settle(game, state, window.hex, events, true)
end

function reactions.react.list(game, state, texts)
  for _, tile in ipairs(hand.with_back(game, state, state.window.waiting[1], state.window.back)) do
    if tile ~= state.sunk then
      texts[#texts + 1] = "react " .. tile
    end
  end
end

reactions.pass = verbs.plain("pass", function(game, state, events)
  local window = state.window
  events[#events + 1] = { type = "passed", seat = turns.seat_to_act(state) }
  if #window.waiting > 1 then
    table.remove(window.waiting, 1)
    contact.ask(state, events)
  else
    close(state)
    contact.strike(game, state, window.back, window.hex, events)
    turns.go_on(game, state, true, events)
  end
end)

return reactions
