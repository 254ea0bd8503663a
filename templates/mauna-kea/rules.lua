-- Mauna Kea's rules behind the interface of docs/mauna-kea-interface.md. No TTS call, count, cost or map is in here.
local cards = import("game.rules.cards")
local components = import("game.rules.components")
local moves = import("game.rules.moves")
local notation = import("game.rules.notation")
local score = import("game.rules.score")
local setup = import("game.rules.setup")
local stages = import("game.rules.stages")
local tiles = import("game.rules.tiles")
local view = import("game.rules.view")

---All that the rules know about the actions that begin with one word.
---@class Verb
---@field refusal fun(game: Game, state: State, action: table): string|nil
---@field apply fun(game: Game, state: State, action: table, events: table[]) given only what `refusal` lets through
---@field list fun(game: Game, state: State, texts: string[], weights: integer[]) only chance fills in the weights

---@type table<string, Verb>
local VERBS = {
  site = setup.site,
  berth = setup.berth,
  start = setup.start,
  deal = cards.deal,
  keep = cards.keep,
  deploy = setup.deploy,
  draw = tiles.draw,
  lay = tiles.lay,
  step = moves.step,
  load = moves.load,
  board = moves.board,
  play = cards.play,
  ["end"] = moves.end_turn,
}

---@return string|nil code
---@return table|nil action
local function judge(game, state, text)
  local action = notation.read(game, text)
  if not action then
    return "malformed", nil
  elseif state.stage == "over" then
    return "game_over", nil
  elseif not stages[state.stage].allows[action.verb] then
    return "not_now", nil
  end
  return VERBS[action.verb].refusal(game, state, action), action
end

---@param data table the rule data
---@return table rules
local function new(data)
  local game = components.index(data)
  local rules = {}

  ---@param options { advanced: boolean, start: string }
  ---@param seats string[] clockwise
  ---@return State
  function rules.setup(options, seats)
    return setup.first_state(game, options, seats)
  end

  ---@param state State
  ---@return string|nil actor a seat, "chance", or nil once the game is over
  function rules.actor(state)
    if state.stage == "over" then
      return nil
    end
    return stages[state.stage].chance and "chance" or state.players[state.current].seat
  end

  ---@param state State
  ---@return string[] texts
  ---@return integer[] weights
  function rules.legal(state)
    local stage, texts, weights = stages[state.stage], {}, {}
    for _, verb in ipairs(stage.verbs) do
      VERBS[verb].list(game, state, texts, weights)
    end
    for i = #weights + 1, #texts do
      weights[i] = 1
    end
    return texts, weights
  end

  ---@param state State
  ---@param text string
  ---@return string|nil code
  function rules.refusal(state, text)
    return (judge(game, state, text))
  end

  ---Changes `state` in place. An illegal action raises an error and changes nothing.
  ---@param state State
  ---@param text string
  ---@return table[] events
  function rules.apply(state, text)
    local code, action = judge(game, state, text)
    if code then
      error("illegal action '" .. tostring(text) .. "': " .. code)
    end
    local events = {}
    VERBS[action.verb].apply(game, state, action, events)
    return events
  end

  ---@param state State
  ---@param seat string|nil nil for a spectator
  ---@return table view shares no table with the state
  function rules.view(state, seat)
    return view.of_state(game, state, seat)
  end

  rules.seen = view.of_event

  ---@param state State
  ---@return table|nil result nil until the game is over
  function rules.result(state)
    if state.stage ~= "over" then
      return nil
    end
    return score.result(game, state)
  end

  return rules
end

return { new = new }
