-- How each piece may travel just now: by which steps, how far, and after which actions.
local Chart = import("game.chart")
local data = import("content.rules")
local lists = import("runtime.lists")
local routes = import("game.routes")
local sea = import("game.sea")

---@class Trip
---@field start Stop
---@field step Stepper
---@field most integer
---@field lead string[] actions that come first
---@field at_risk boolean whether an explorer of the mover's own travels
---@field creature? boolean
---@field boat? boolean

local trips = {}

local function has_own(chart, hex)
  return lists.where(chart:people(hex, "aboard"), "seat", chart.view.active) ~= nil
end

local function afloat(hex)
  return { hex = hex, status = "afloat" }
end

-- A ride that starts with the tile that has been shown, or that is under way.
local function ride(chart, armed, back, rider, name)
  local view = chart.view
  if view.phase == "power" and armed and armed.back == back then
    return { back .. " " .. armed.tile .. " " .. name }, data.ride
  elseif view.phase == "ride" and view.mover == rider then
    return {}, data.ride - view.steps
  end
  return nil, 0
end

---The trips of one of the active player's explorers, the free one first.
---@param chart Chart
---@param explorer table
---@param armed? Armed
---@return Trip[]
function trips.explorer(chart, explorer, armed)
  local found, hex = {}, sea.named[explorer.hex]
  if explorer.seat ~= chart.view.active or not Chart.is_on_board(explorer) then
    return found
  end
  local lead, most = ride(chart, armed, "dolphin", explorer.name, explorer.name)
  if lead and explorer.status == "swimming" then
    found[1] = { start = afloat(hex), step = routes.dolphin(chart), most = most, lead = lead, at_risk = true }
  end
  if not armed and chart:moves_left() > 0 then
    found[#found + 1] = {
      start = { hex = hex, status = explorer.status, swum = explorer.swum },
      step = routes.explorer(chart, explorer),
      most = chart:moves_left(),
      lead = chart:before_moving(),
      at_risk = true,
    }
  end
  return found
end

---The trips of the boat in a hex, the free one first.
---@param chart Chart
---@param hex Hex
---@param armed? Armed
---@return Trip[]
function trips.boat(chart, hex, armed)
  local found = {}
  if not chart.player or not chart:controls(hex, chart.view.active) then
    return found
  end
  local function add(word, lead, most)
    local step = routes.boat(chart, hex, word)
    found[#found + 1] =
      { start = afloat(hex), step = step, most = most, lead = lead, at_risk = has_own(chart, hex), boat = true }
  end
  local lead, most = ride(chart, armed, "wind", "boat" .. chart.boats[hex].number, hex.name)
  if lead then
    add("ride", lead, most)
  end
  if not armed and chart:moves_left() > 0 then
    add("sail", chart:before_moving(), chart:moves_left())
  end
  return found
end

---The trip of a creature, after the die has shown its kind.
---@param chart Chart
---@param creature table
---@return Trip[]
function trips.creature(chart, creature)
  local view = chart.view
  if view.phase ~= "creature" or creature.kind ~= view.rolled or (view.mover ~= "" and view.mover ~= creature.name) then
    return {}
  end
  local step, most = routes.creature(chart, creature.kind), routes.creature_range(view)
  return { { start = afloat(sea.named[creature.hex]), step = step, most = most, lead = {}, creature = true } }
end

---The trips of the piece with this id.
---@param chart Chart
---@param what string
---@param name string
---@param armed? Armed
---@return Trip[]
function trips.of(chart, what, name, armed)
  local boat = what == "boat"
    and lists.filter(chart.view.boats, function(listed)
      return tostring(listed.number) == name
    end)[1]
  if boat then
    return trips.boat(chart, sea.named[boat.hex], armed)
  elseif what == "explorer" and chart.named[name] then
    return trips.explorer(chart, chart.named[name], armed)
  elseif what == "creature" and chart.named[name] then
    return trips.creature(chart, chart.named[name])
  end
  return {}
end

return trips
