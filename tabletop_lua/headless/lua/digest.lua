-- A number that stands for plain data, the same on every interpreter.
-- It ignores the order of keys, anything below a thousandth, and characters outside ASCII, which MoonSharp counts
-- differently and may read as "?".
local digest = {}

local MODULUS = 2147483647
local QUESTION_MARK = 63

local function mix(sum, number)
  return (sum * 48271 + number) % MODULUS
end

---@param text string
---@return integer
function digest.text(text)
  local sum = 1
  for index = 1, #text do
    local code = text:byte(index)
    if code < 128 and code ~= QUESTION_MARK then
      sum = (sum * 48271 + code) % MODULUS
    end
  end
  return sum
end

local of_text = {}

---@param value any
---@return integer
function digest.of(value)
  local kind = type(value)
  if kind == "number" then
    -- Not rounded at a half, where decimal inputs would fall either way.
    return mix(2, math.floor(value * 1000 + 0.618) % MODULUS)
  elseif kind ~= "table" then
    of_text[kind] = of_text[kind] or {}
    local known, text = of_text[kind], tostring(value)
    known[text] = known[text] or digest.text(kind .. text)
    return known[text]
  end
  local frozen = getmetatable(value)
  if frozen and frozen.digest then
    return frozen.digest
  end
  local sum = 3
  -- allow(pairs): the entries are added up
  for key, item in pairs(value) do
    local entry = mix(digest.of(key), digest.of(item))
    -- Not linear, or two values could swap keys unnoticed.
    sum = (sum + entry * (entry % 65521 + 1)) % MODULUS
  end
  if frozen then
    frozen.digest = sum
  end
  return sum
end

return digest
