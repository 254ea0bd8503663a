-- The Color class. Inside the stand-in a colour is a plain list of red, green, blue and alpha.
local faults = import("faults")
local plain_class = import("plain_class")

local PLAYER_COLOURS = {
  White = { 1, 1, 1 },
  Brown = { 0.443, 0.231, 0.09 },
  Red = { 0.856, 0.1, 0.094 },
  Orange = { 0.956, 0.392, 0.113 },
  Yellow = { 0.905, 0.898, 0.172 },
  Green = { 0.192, 0.701, 0.168 },
  Teal = { 0.129, 0.694, 0.607 },
  Blue = { 0.118, 0.53, 1 },
  Purple = { 0.627, 0.125, 0.941 },
  Pink = { 0.96, 0.439, 0.807 },
  Grey = { 0.5, 0.5, 0.5 },
  Black = { 0.25, 0.25, 0.25 },
}

local color = {}
local methods = {}
local meta = plain_class("Color", { "r", "g", "b", "a" }, methods)
meta.is_color = true

---@param value any a table of parts from 0 to 1, or a player colour's name
---@return number[]? parts nil if it is neither
function color.read(value)
  local source = type(value) == "string" and PLAYER_COLOURS[value] or value
  if type(source) ~= "table" or (getmetatable(source) or meta).class then
    return nil
  end
  local parts = { source.r or source[1], source.g or source[2], source.b or source[3], source.a or source[4] or 1 }
  for index = 1, 4 do
    local part = parts[index]
    if not (type(part) == "number" and part >= 0 and part <= 1) then
      return nil
    end
  end
  return parts
end

---@param value any what `color.read` accepts
---@return table color
function color.of(value)
  local parts = color.read(value)
  if not parts then
    faults.throw("expected a Color, with parts from 0 to 1")
  end
  return setmetatable({ r = parts[1], g = parts[2], b = parts[3], a = parts[4] }, meta)
end

function methods.new(r, g, b, a)
  return color.of(type(r) == "table" and r or { r, g, b, a })
end

function methods.fromHex(text)
  local digits = type(text) == "string" and text:match("^#?(%x+)$") or ""
  if #digits ~= 6 and #digits ~= 8 then
    faults.throw("Color.fromHex expects #RRGGBB or #RRGGBBAA")
  end
  local parts = {}
  for index = 1, #digits / 2 do
    for at = 2 * index - 1, 2 * index do
      local digit = string.find("0123456789abcdef", digits:sub(at, at):lower(), 1, true) - 1
      parts[index] = (parts[index] or 0) * 16 + digit
    end
    parts[index] = parts[index] / 255
  end
  return color.of(parts)
end

methods.fromString = color.of
methods.copy = color.of

function methods.get(self)
  return self.r, self.g, self.b, self.a
end

function meta.__eq(left, right)
  return left.r == right.r and left.g == right.g and left.b == right.b and left.a == right.a
end

---@return table class the global `Color`
function color.class()
  return setmetatable({}, {
    __index = function(class, key)
      if key == "list" then
        faults.not_modelled("Color.list")
      end
      return PLAYER_COLOURS[key] and color.of(key) or (meta.__index(class, key))
    end,
    __call = function(_, r, g, b, a)
      return methods.new(r, g, b, a)
    end,
  })
end

return color
