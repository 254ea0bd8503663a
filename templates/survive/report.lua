-- What the status line and the score panel say.
local Chart = import("game.chart")
local data = import("content.rules")
local lists = import("runtime.lists")
local routes = import("game.routes")
local text = import("runtime.text")
local words = import("game.words")

local report = {}

local function now(view, notes, deciders)
  local values, window = { seat = deciders[1] and text.seat(deciders[1]), moves = view.moves }, view.window[1]
  if notes.armed then
    values.back = words.back(notes.armed.back)
    return text.get("status.armed", values)
  elseif window then
    values.kind, values.hex = words.attacker(window.back), window.hex
  elseif view.phase == "creature" then
    values.kind, values.steps = words.creature(view.rolled), routes.creature_range(view)
  elseif view.phase == "ride" then
    values.steps = data.ride - view.steps
  elseif view.phase == "power" then
    values.moves = Chart.of(view):moves_left()
  end
  return text.get("status." .. view.phase, values)
end

local function facts(view)
  local swum = {}
  local saved = text.list(view.players, function(player)
    local count = 0
    for _, explorer in ipairs(player.explorers) do
      count = count + (explorer.status == "saved" and 1 or 0)
      if explorer.swum then
        swum[#swum + 1] = explorer.name
      end
    end
    return text.get("status.saved", { seat = text.seat(player.seat), count = count })
  end)
  local line = text.get("status.facts", { tiles = #view.land, saved = saved })
  return #swum > 0 and line .. "  " .. text.get("status.swum", { explorers = words.explorers(swum) }) or line
end

---@param view table
---@param notes Notes
---@param deciders string[]
---@return {now: string, detail: string, picture?: string}
function report.status(view, notes, deciders)
  local back = notes.armed and notes.armed.back or notes.shown
  return {
    now = now(view, notes, deciders),
    detail = view.turn > 0 and facts(view) or "",
    picture = back and "back_" .. back or nil,
  }
end

---What whoever must act is told, and what makes this another occasion than the last.
---@param view table
---@return {occasion: string, text?: string}
function report.call(view)
  local window = view.window[1]
  if not window then
    return { occasion = tostring(view.turn) }
  end
  local question = text.get("ask.react", { kind = words.attacker(window.back), hex = window.hex })
  return { occasion = window.back .. #view.creatures, text = text.get("ask.see_panel", { question = question }) }
end

---@param _ table the view
---@param result table
---@return {ending: string, rows: string[][]} sheet each row is a label, then a cell for each seat
function report.scores(_, result)
  local rows = {}
  local function add(label, cell)
    rows[#rows + 1] = lists.extend({ label }, lists.map(result.scores, cell))
  end
  for i = #data.explorers, 1, -1 do
    local value = data.explorers[i]
    if value ~= data.explorers[i + 1] then
      add(text.get("score.saved", { value = value }), function(score)
        local like = lists.filter(score.saved, function(saved)
          return saved == value
        end)
        return text.times(#like, value)
      end)
    end
  end
  add(text.get("score.lost"), function(score)
    local lost = 0
    for _, value in ipairs(score.lost) do
      lost = lost + value
    end
    return "(" .. lost .. ")"
  end)
  return { ending = text.get("score.ending"), rows = rows }
end

return report
