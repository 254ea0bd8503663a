-- A click on the XML UI. Spectators and Black can click whatever they can see.
local events = import("events")
local player = import("api.player")
local screen = import("screen")

local function run_handler(world, person, handler, value, id)
  local name = handler:gsub("^Global/", "")
  local open = name:find("(", 1, true)
  if open then
    events.callback(world, name:sub(1, open - 1), player.of(world, person), name:sub(open + 1, -2), id)
  else
    events.callback(world, name, player.of(world, person), value, id)
  end
end

---@param world World
---@param person Person
---@param gesture { id: string, alt: boolean? }
---@return boolean|string outcome true, or why it is impossible
return function(world, person, gesture)
  local element = world.page.by_id[gesture.id]
  if not element then
    return "the UI has no element with the id " .. gesture.id
  end
  local refusal = screen.click_refusal(element, person)
  local attributes = element.attributes
  local toggle = element.tag == "Toggle" or element.tag == "ToggleButton"
  if refusal then
    return gesture.id .. " " .. refusal
  elseif not (toggle or attributes.onClick) then
    return gesture.id .. " does nothing when clicked"
  end
  if toggle then
    element.toggled[person] = not screen.is_on(element, person)
    if attributes.onValueChanged then
      run_handler(world, person, attributes.onValueChanged, element.toggled[person] and "True" or "False", gesture.id)
    end
  end
  if attributes.onClick then
    run_handler(world, person, attributes.onClick, gesture.alt and "-2" or "-1", gesture.id)
  end
  return true
end
