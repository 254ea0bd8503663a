-- The set-up, and the small map of a player's own values.
local hexes = import("game.menus.hexes")
local layout = import("content.table").layout
local lists = import("runtime.lists")
local moves = import("game.moves")
local page = import("runtime.kit.page")
local sea = import("game.sea")
local text = import("runtime.text")

local placing = {}

local function offer_values(menu, context, unplaced)
  local chosen, count = moves.next_value(context), 0
  menu.hint = text.get("menu.place", { value = chosen })
  for i, value in ipairs(unplaced) do
    count = count + 1
    if value ~= unplaced[i + 1] then
      page.add(menu, text.get("menu.value", { value = value, count = count }), page.open({ value = value }))
      menu.choices[#menu.choices].look, count = value == chosen and "strong" or "plain", 0
    end
  end
end

---@param menu Menu
---@param context Context
---@param chart Chart
function placing.show(menu, context, chart)
  local player = lists.where(context.view.players, "seat", context.seat)
  menu.hint = text.get("menu.remember")
  if #player.unplaced + player.boats == 0 then
    return
  elseif context.draft.resting then
    menu.hint, menu.main = text.get("menu.resting"), { label = text.get("menu.rest_stop"), command = page.home }
    return
  end
  menu.main = { label = text.get("menu.rest"), command = page.open({ resting = true, lasting = true }) }
  if not context.deciding then
    return
  elseif #player.unplaced > 0 then
    offer_values(menu, context, player.unplaced)
  else
    menu.hint = text.get("menu.place_boat")
  end
  hexes.behind_button(menu, context, "by_buttons", chart:starts(), moves.place)
end

---The seat's values where its explorers are, while its view has them.
---@param context Context
---@return Map?
function placing.map(context)
  local marks, at = {}, {}
  for _, explorer in ipairs(lists.where(context.view.players, "seat", context.seat).explorers) do
    local place = explorer.value > 0 and sea.named[explorer.hex]
    if place and at[place] then
      at[place].label = at[place].label .. " " .. explorer.value
    elseif place then
      local across, down = 0.5 + place.x / layout.board[1], 0.5 - place.z / layout.board[2]
      at[place] = { across = across, down = down, label = tostring(explorer.value) }
      marks[#marks + 1] = at[place]
    end
  end
  return #marks > 0 and { picture = "map", shape = layout.board[2] / layout.board[1], marks = marks } or nil
end

return placing
