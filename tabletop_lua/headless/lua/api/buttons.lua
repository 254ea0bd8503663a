-- The members of an Object that make buttons. Indices start at 0 and shift when a button is removed.
local color = import("color")
local data = import("data")
local faults = import("faults")
local vector = import("vector")

local call = {}

local LARGEST_FONT, SMALLEST_SIDE = 1000, 60
local VECTORS = { "position", "rotation", "scale" }
local COLOURS = { "color", "font_color", "hover_color", "press_color" }

local function write(button, changes)
  if changes.function_owner and getmetatable(changes.function_owner).class ~= "Global" then
    faults.not_modelled("a button whose function belongs to an object")
  end
  for _, key in ipairs({ "click_function", "label", "tooltip" }) do
    button[key] = changes[key] or button[key]
  end
  for _, key in ipairs({ "width", "height" }) do
    local side = changes[key] or button[key]
    button[key] = side == 0 and 0 or math.max(side, SMALLEST_SIDE)
  end
  button.font_size = math.min(changes.font_size or button.font_size, LARGEST_FONT)
  for _, key in ipairs(VECTORS) do
    button[key] = vector.read(changes[key]) or button[key]
  end
  for _, key in ipairs(COLOURS) do
    button[key] = color.read(changes[key]) or button[key]
  end
  return button
end

local function button_at(piece, index)
  local button = piece.buttons[index + 1]
  if not button then
    faults.throw("the object has no button " .. index .. "; indices start at 0")
  end
  return button
end

function call.createButton(_, piece, parameters)
  piece.buttons[#piece.buttons + 1] = write({
    label = "",
    tooltip = "",
    position = { 0, 0, 0 },
    rotation = { 0, 0, 0 },
    scale = { 1, 1, 1 },
    width = 100,
    height = 100,
    font_size = 100,
    color = { 1, 1, 1, 1 },
    font_color = { 0, 0, 0, 1 },
  }, parameters)
  return true
end

function call.editButton(_, piece, changes)
  write(button_at(piece, changes.index), changes)
  return true
end

function call.removeButton(_, piece, index)
  data.remove(piece.buttons, button_at(piece, index))
  return true
end

function call.clearButtons(_, piece)
  piece.buttons = {}
  return true
end

function call.getButtons(_, piece)
  local buttons = data.copy(piece.buttons)
  for index, button in ipairs(buttons) do
    button.index = index - 1
    for _, key in ipairs(VECTORS) do
      button[key] = vector.of(button[key])
    end
    for _, key in ipairs(COLOURS) do
      button[key] = button[key] and color.of(button[key])
    end
  end
  -- Mods report nil, not an empty list, from an object without buttons.
  return buttons[1] and buttons or nil
end

return call
