-- Writes plain data as exact JSON for the Python driver: far quicker than handing tables across.
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\" }
for code = 0, 31 do
  ESCAPES[string.char(code)] = string.format("\\u%04x", code)
end

-- The same few keys come up again and again.
local labels = {}

---@param value any an empty table is a list, unless it is frozen
---@return string
local function write(value)
  local kind = type(value)
  if kind == "string" then
    return '"' .. value:gsub('[%c"\\]', ESCAPES) .. '"'
  elseif kind == "number" then
    return (string.format("%.17g", value))
  elseif kind ~= "table" then
    return (tostring(value))
  end
  local frozen, parts = getmetatable(value), {}
  if frozen and frozen.json then
    return frozen.json
  elseif not frozen and (value[1] ~= nil or next(value) == nil) then
    for index, item in ipairs(value) do
      parts[index] = write(item)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  -- allow(pairs): the reader makes a map of it
  for key, item in pairs(value) do
    labels[key] = labels[key] or write(tostring(key)) .. ":"
    parts[#parts + 1] = labels[key] .. write(item)
  end
  local text = "{" .. table.concat(parts, ",") .. "}"
  if frozen then
    frozen.json = text
  end
  return text
end

return write
