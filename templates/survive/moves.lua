-- The moves that gestures and the panel's buttons share, and the questions that some of them ask first.
local Chart = import("game.chart")
local lists = import("runtime.lists")
local page = import("runtime.kit.page")
local random = import("runtime.random")
local routes = import("game.routes")
local text = import("runtime.text")

---@class Answer
---@field says "safe"|"meets"|"attacks"|"sink_yes"
---@field hex string
---@field kind? string
---@field actions string[]

local moves = {}

---A question of a draft, in words.
---@param draft {question: string, answers: Answer[], moves?: integer}
---@return string
function moves.question(draft)
  return text.get("ask." .. draft.question, { hex = draft.answers[1].hex, moves = draft.moves })
end

local function ask(draft)
  return { draft = draft, ask = text.get("ask.see_panel", { question = moves.question(draft) }) }
end

-- Whether a creature's attack in this hex could cost its mover an explorer.
local function attacks_own(chart, hex)
  local kind, seat = chart.view.rolled, chart.view.active
  local swimmer = kind ~= "whale" and lists.where(chart:people(hex, "swimming"), "seat", seat)
  local passenger = kind ~= "shark" and lists.where(chart:people(hex, "aboard"), "seat", seat)
  return (swimmer or passenger) and true or false
end

---Makes the trip to the one of `ends`, or asks which, or asks first if it puts the mover's own explorer in danger.
---@param context Context
---@param trip Trip
---@param ends Stop[]
---@param whole boolean a creature's drag is all of its move, even if it stops short
---@return Intent
function moves.travel(context, trip, ends, whole)
  local answers = lists.map(ends, function(stop)
    local actions = lists.extend(lists.extend({}, trip.lead), routes.actions(stop))
    if trip.creature and whole and not stop.meets and stop.steps < trip.most then
      actions[#actions + 1] = "end_creature"
    end
    local says = not stop.meets and "safe" or trip.creature and "attacks" or "meets"
    return { says = says, hex = stop.hex.name, kind = says == "meets" and stop.meets or nil, actions = actions }
  end)
  local only = ends[1]
  if #ends > 1 then
    return ask({ question = "route", answers = answers })
  elseif only.meets and (trip.at_risk or trip.creature and attacks_own(Chart.of(context.view), only.hex)) then
    return ask({ question = "loss", answers = answers })
  end
  return { actions = answers[1].actions }
end

---Sinks a tile, after asking if that would give up moves.
---@param context Context
---@param hex Hex
---@return Intent
function moves.sink(context, hex)
  local chart = Chart.of(context.view)
  local actions = context.deciding and chart:before_sinking()
  if not actions then
    return page.refuse("not_now", nil)
  end
  actions[#actions + 1] = "sink " .. hex.name
  if chart:moves_left() == 0 then
    return { actions = actions }
  end
  local answer = { says = "sink_yes", hex = hex.name, actions = actions }
  return ask({ question = "sink", moves = chart:moves_left(), answers = { answer } })
end

---@param context Context
---@return Intent
function moves.roll(context)
  return context.view.phase == "roll" and { actions = { "roll" } } or page.refuse("not_now", nil)
end

---The value of the seat's next explorer. Unless they pick one it is drawn by lot: a fixed order would give it away.
---@param context Context
---@return integer
function moves.next_value(context)
  local unplaced, lot = lists.where(context.view.players, "seat", context.seat).unplaced, context.luck
  if lists.find(unplaced, context.draft.value) then
    return context.draft.value
  end
  for count = 1, #unplaced - 1 do
    lot = math.floor(lot / count)
  end
  return unplaced[lot % #unplaced + 1]
end

---Places the seat's next explorer or boat.
---@param context Context
---@param hex Hex
---@return Intent
function moves.place(context, hex)
  local word = context.view.phase == "boats" and "boat " or "place " .. moves.next_value(context) .. " "
  return { actions = { word .. hex.name } }
end

---Places it by lot; a boat goes to the coast, where it is of use.
---@param context Context
---@return Intent
function moves.place_by_lot(context)
  local chart = Chart.of(context.view)
  local hexes = context.view.phase == "boats" and chart:vacant(true) or {}
  if #hexes == 0 then
    hexes = chart:starts()
  end
  local intent = moves.place(context, hexes[random.up_to(#hexes)])
  intent.final, intent.draft = true, { resting = true, lasting = true }
  return intent
end

return moves
