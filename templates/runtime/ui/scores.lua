-- The final score, item by item.
local Audience = import("runtime.ui.audience")
local lists = import("runtime.lists")
local match = import("runtime.match")
local panels = import("runtime.ui.panels")
local report = import("game.report")
local seating = import("runtime.ui.seating")
local seats = import("runtime.seats")
local session = import("runtime.session")
local style = import("runtime.ui.style")
local text = import("runtime.text")

local scores = {}

-- These match ui.xml.j2.
local FRAME, ROW, LABELS, COLUMN, MARGIN = 270, 22, 270, 130, 24

local audience = Audience.new("scores", true)

for _, id in ipairs({ "status_scores", "scores_close" }) do
  panels.on(id, function(player)
    audience:toggle(player)
  end)
end
panels.on("scores_new_game", function(player)
  if session.match and not session.match:actor() then
    seating.restart(player)
  end
end)

local function column(rows, index)
  local cells = lists.map(rows, function(row)
    return row[index]
  end)
  return table.concat(cells, "\n")
end

---Draws the score once the game is over.
function scores.show()
  local current = session.match
  local result = current and match.rules.result(current.state)
  if not result then
    audience:reset()
    panels.hide("status_scores")
    return
  end
  panels.set("status_scores", style.button(text.get("table.scores"), "strong"))
  audience:show()
  local sheet = report.scores(current:view(nil), result)
  local height = #sheet.rows * ROW
  local winners = { seats = text.list(result.winners, text.seat) }
  panels.set("scores", { width = 2 * MARGIN + LABELS + #result.scores * COLUMN, height = FRAME + height })
  panels.set("scores_title", { text = text.get(#result.winners == 1 and "score.winner" or "score.winners", winners) })
  panels.set("scores_ending", { text = sheet.ending })
  panels.set("scores_labels", { text = column(sheet.rows, 1), height = height })
  for i = 1, #seats.colours do
    local score = result.scores[i]
    panels.set("scores_column_" .. i, { active = score ~= nil })
    if score then
      panels.set("scores_swatch_" .. i, { color = score.seat })
      panels.set("scores_seat_" .. i, { text = text.seat(score.seat) })
      panels.set("scores_items_" .. i, { text = column(sheet.rows, i + 1), height = height })
      panels.set("scores_total_" .. i, { text = score.total })
    end
  end
end

return scores
