-- Plain data as compact JSON with sorted keys, so that two values are equal exactly when their strings are.
-- An empty table is `[]`. Anything that is not plain data is an error. It runs on MoonSharp too.

local concat, type, pairs = table.concat, type, pairs

local function escape(character)
  if character == '"' or character == "\\" then
    return "\\" .. character
  end
  return string.format("\\u%04x", character:byte())
end

-- The same few hundred words and numbers come up again and again.
local atoms = { [true] = "true", [false] = "false" }

local function new_atom(value)
  if type(value) == "string" then
    atoms[value] = '"' .. value:gsub('[%c"\\]', escape) .. '"'
  elseif type(value) == "number" and value == math.floor(value) then
    atoms[value] = string.format("%d", value)
  else
    error("not plain data: " .. tostring(value))
  end
  return atoms[value]
end

-- MoonSharp's `<` on strings follows the host's culture.
local function precedes(left, right)
  for index = 1, math.min(#left, #right) do
    if left:byte(index) ~= right:byte(index) then
      return left:byte(index) < right:byte(index)
    end
  end
  return #left < #right
end

local function layout_of(map)
  local keys, labels = {}, {}
  -- allow(pairs): the keys are sorted below
  for key in pairs(map) do
    if type(key) ~= "string" then
      error("not plain data: a table that is neither a dense list nor a map, at key " .. tostring(key))
    end
    keys[#keys + 1] = key
  end
  -- allow(sort): keys never tie
  table.sort(keys, precedes)
  for index, key in ipairs(keys) do
    labels[index] = (atoms[key] or new_atom(key)) .. ":"
  end
  return { keys = keys, labels = labels }
end

-- A tree with one branch per key, in the order that `pairs` gives, so that each shape of map is sorted once.
local shapes, LAYOUT = {}, {}

local function layout_for(map)
  local shape = shapes
  -- allow(pairs): every order leads to the same layout
  for key in pairs(map) do
    local branch = shape[key]
    if not branch then
      branch = {}
      shape[key] = branch
    end
    shape = branch
  end
  shape[LAYOUT] = shape[LAYOUT] or layout_of(map)
  return shape[LAYOUT]
end

-- One list of parts for each depth, used again and again.
local scratch = {}

local function encode(value, depth)
  if type(value) ~= "table" then
    return new_atom(value)
  end
  if next(value) == nil then
    return "[]"
  end
  if depth > 50 then
    error("not plain data: a table that holds itself")
  end
  local parts = scratch[depth]
  if not parts then
    parts = {}
    scratch[depth] = parts
  end
  if value[1] == nil then
    local layout = layout_for(value)
    local keys, labels = layout.keys, layout.labels
    for index = 1, #keys do
      local item = value[keys[index]]
      parts[index] = labels[index] .. (atoms[item] or encode(item, depth + 1))
    end
    return "{" .. concat(parts, ",", 1, #keys) .. "}"
  end
  local count = 0
  -- allow(pairs): it only counts
  for _ in pairs(value) do
    count = count + 1
    local item = value[count]
    if item == nil then
      error("not plain data: a list with a hole or a named key")
    end
    parts[count] = atoms[item] or encode(item, depth + 1)
  end
  return "[" .. concat(parts, ",", 1, count) .. "]"
end

---@param value any plain data, or nil
---@return string
return function(value)
  if value == nil then
    return "null"
  end
  return atoms[value] or encode(value, 1)
end
