-- An object's data as a script sees it. It differs from a save's in its keys: sheets and states go by number.
local facts = import("facts")
local faults = import("faults")

local object_data = {}

local function rekey(saved, convert)
  for _, key in ipairs({ "CustomDeck", "States" }) do
    if saved[key] then
      local converted = {}
      -- allow(pairs): it fills a map
      for number, entry in pairs(saved[key]) do
        converted[convert(number)] = entry
      end
      saved[key] = converted
    end
  end
  for _, inner in ipairs(saved.ContainedObjects or {}) do
    rekey(inner, convert)
  end
  return saved
end

---@param saved table which is changed
---@return table data
function object_data.for_script(saved)
  -- allow(tonumber): a save numbers its sheets and states in plain digits
  return rekey(saved, tonumber)
end

---Refuses a key that TTS would drop in silence, and a value that it could not read.
---@param given table which is changed
---@return table saved
function object_data.from_script(given)
  -- allow(pairs): order only picks which fault is named
  for key, value in pairs(given) do
    local expected = facts.object_keys[key]
    if not expected then
      faults.fatal("an object's data has no key " .. tostring(key))
    elseif type(value) ~= expected then
      faults.fatal("an object's " .. key .. " cannot be a " .. type(value))
    end
  end
  return rekey(given, tostring)
end

return object_data
