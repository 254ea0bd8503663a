-- Reads JSON as TTS's `JSON.decode` does.
local faults = import("faults")

local json_reader = {}

---True where strings are bytes; on MoonSharp they are UTF-16.
-- allow(non-ascii): the difference is what is being measured
json_reader.UTF8 = ("é"):byte() == 195

local UNESCAPED = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local SPACE = { [" "] = true, ["\n"] = true, ["\r"] = true, ["\t"] = true }

local function fail(reader)
  faults.throw("JSON.decode: bad JSON at character " .. reader.at)
end

local function peek(reader)
  while SPACE[reader.text:sub(reader.at, reader.at)] do
    reader.at = reader.at + 1
  end
  return (reader.text:sub(reader.at, reader.at))
end

local function accept(reader, word)
  peek(reader)
  local found = reader.text:sub(reader.at, reader.at + #word - 1) == word
  reader.at = reader.at + (found and #word or 0)
  return found
end

local function utf8_bytes(code)
  if code < 128 then
    return { code }
  elseif code < 2048 then
    return { 192 + math.floor(code / 64), 128 + code % 64 }
  end
  return { 224 + math.floor(code / 4096), 128 + math.floor(code / 64) % 64, 128 + code % 64 }
end

-- TTS turns \uXXXX into UTF-8 bytes and then takes each byte for a character.
local function misread(reader)
  local code, text = 0, ""
  for at = reader.at + 1, reader.at + 4 do
    local digit = string.find("0123456789abcdef", reader.text:sub(at, at):lower(), 1, true)
    if not digit then
      fail(reader)
    end
    code = code * 16 + digit - 1
  end
  reader.at = reader.at + 4
  for _, byte in ipairs(utf8_bytes(code)) do
    for _, unit in ipairs(json_reader.UTF8 and utf8_bytes(byte) or { byte }) do
      text = text .. string.char(unit)
    end
  end
  return text
end

local function read_string(reader)
  local parts = {}
  while true do
    local character = reader.text:sub(reader.at, reader.at)
    if character == "" then
      fail(reader)
    elseif character == '"' then
      break
    elseif character == "\\" then
      reader.at = reader.at + 1
      character = reader.text:sub(reader.at, reader.at)
      character = character == "u" and misread(reader) or UNESCAPED[character] or character
    end
    parts[#parts + 1] = character
    reader.at = reader.at + 1
  end
  reader.at = reader.at + 1
  return (table.concat(parts))
end

local function read_number(reader)
  local digits = reader.text:sub(reader.at, reader.at + 40):match("^%-?%d[%d%.eE%+%-]*")
  local number = digits and tonumber(digits)
  if not number then
    fail(reader)
  end
  reader.at = reader.at + #digits
  return number
end

local function read_value(reader)
  if accept(reader, '"') then
    return read_string(reader)
  elseif accept(reader, "null") then
    return nil
  elseif accept(reader, "true") then
    return true
  elseif accept(reader, "false") then
    return false
  end
  local close = accept(reader, "[") and "]" or (accept(reader, "{") and "}")
  if not close then
    return read_number(reader)
  end
  local found, count = {}, 0
  while not accept(reader, close) do
    if count > 0 and not accept(reader, ",") then
      fail(reader)
    end
    count = count + 1
    local key = count
    if close == "}" then
      key = read_value(reader)
      if type(key) ~= "string" or not accept(reader, ":") then
        fail(reader)
      end
    end
    found[key] = read_value(reader)
  end
  return found
end

---@param text string
---@return any value nil for an empty text
function json_reader.read(text)
  local reader = { text = text, at = 1 }
  if peek(reader) == "" then
    return nil
  end
  local value = read_value(reader)
  if peek(reader) ~= "" then
    fail(reader)
  end
  return value
end

return json_reader
