-- `JSON`, with the habits of the implementation that TTS's makers published.
local faults = import("faults")
local json_reader = import("json_reader")

---@type Model
local json = { class = "JSON", call = {} }

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

-- MoonSharp's patterns see only a character's low byte, so some wide characters are escaped, and as "?".
-- There the escaping below does that by itself; where strings are UTF-8, this does.
local function lose_wide_characters(text)
  local parts, at = {}, 1
  while at <= #text do
    local lead = text:byte(at)
    local size = lead >= 224 and 3 or (lead >= 196 and 2 or 1)
    local low = 255
    if size > 1 and at + size - 1 <= #text and lead < 240 then
      low = text:byte(at + size - 2) % 4 * 64 + text:byte(at + size - 1) % 64
    end
    parts[#parts + 1] = (low < 32 or low == 34 or low == 92) and "?" or text:sub(at, at + size - 1)
    at = at + size
  end
  return (table.concat(parts))
end

local function quote(text)
  local kept = json_reader.UTF8 and lose_wide_characters(text) or text
  local escaped = kept:gsub('[%c"\\]', function(character)
    return ESCAPES[character] or (string.format("\\u%04x", character:byte()))
  end)
  return '"' .. escaped .. '"'
end

local function number_text(number)
  if number ~= number then
    return "null"
  elseif number > 1e308 or number < -1e308 then
    return number > 0 and "Infinity" or "-Infinity"
  end
  return json_reader.UTF8 and string.format("%.15g", number) or (tostring(number))
end

-- The highest index, or nil if the table must be written as an object.
local function list_length(value)
  local length = 0
  -- allow(pairs): a maximum has no order
  for key in pairs(value) do
    if type(key) ~= "number" or key < 1 then
      return nil
    end
    length = math.max(length, math.floor(key))
  end
  return length
end

local function encode(value, open)
  local kind = type(value)
  if kind == "string" then
    return quote(value)
  elseif kind == "number" then
    return number_text(value)
  elseif kind == "nil" or kind == "boolean" then
    return value == nil and "null" or (tostring(value))
  end
  local meta = kind == "table" and getmetatable(value) or {}
  if kind ~= "table" or meta.class or meta.is_color or open[value] then
    faults.throw("JSON.encode cannot write a function, a game object, a Color or a cycle")
  end
  open[value] = true
  local parts, length = {}, list_length(value)
  if length then
    for index = 1, length do
      parts[index] = encode(value[index], open)
    end
  else
    -- allow(pairs): TTS promises no order of keys either
    for key, item in pairs(value) do
      parts[#parts + 1] = quote(tostring(key)) .. ":" .. encode(item, open)
    end
  end
  open[value] = nil
  return (length and "[" or "{") .. table.concat(parts, ",") .. (length and "]" or "}")
end

function json.call.encode(_, _, value)
  return encode(value, {})
end

function json.call.decode(_, _, text)
  return json_reader.read(text)
end

return json
