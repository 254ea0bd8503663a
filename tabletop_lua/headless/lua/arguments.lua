-- Checks what the mod passes against the documented types.
local color = import("color")
local data = import("data")
local faults = import("faults")
local vector = import("vector")

local arguments = {}

local function class_of(value)
  local meta = type(value) == "table" and getmetatable(value)
  return meta and meta.class or nil
end

local function is_a(kind)
  return function(value)
    return type(value) == kind and not class_of(value)
  end
end

local ACCEPTS = {
  string = is_a("string"),
  bool = is_a("boolean"),
  table = is_a("table"),
  ["function"] = is_a("function"),
  float = data.is_finite,
  Vector = vector.read,
  Color = color.read,
  int = function(value)
    return data.is_finite(value) and value == math.floor(value)
  end,
  any = function()
    return true
  end,
  Object = function(value)
    return class_of(value) == "Object" or class_of(value) == "Global"
  end,
  ["Vector|float"] = function(value)
    return data.is_finite(value) or vector.read(value) ~= nil
  end,
}

local function check_fields(where, fields, given)
  if type(given) ~= "table" then
    faults.throw(where .. " must be a list of tables")
  end
  local known = {}
  for _, field in ipairs(fields) do
    known[field.name] = true
    arguments.check(where, field, given[field.name])
  end
  -- allow(pairs): order only picks which fault is named
  for key in pairs(given) do
    if not known[key] then
      faults.throw(where .. " has no key " .. tostring(key))
    end
  end
end

---Throws unless the value fits.
---@param where string the member, for the message
---@param parameter { name: string, type: string, optional: boolean?, fields: table[]?, list: boolean? }
---@param value any
function arguments.check(where, parameter, value)
  if value == nil and parameter.optional then
    return
  end
  if not ACCEPTS[parameter.type](value) then
    local given = class_of(value) or type(value)
    faults.throw(where .. ": " .. parameter.name .. " must be a valid " .. parameter.type .. ", not this " .. given)
  end
  if parameter.list then
    -- allow(pairs): order only picks which fault is named
    for _, entry in pairs(value) do
      check_fields(where .. ": " .. parameter.name, parameter.fields, entry)
    end
  elseif parameter.fields then
    check_fields(where .. ": " .. parameter.name, parameter.fields, value)
  end
end

return arguments
