-- What Vector and Color share: in TTS they are ordinary tables whose parts go by letter or by number.
local facts = import("facts")
local faults = import("faults")

---@param name string the class in the API
---@param letters string[] its parts in order
---@param methods table<string, function> those that are modelled
---@return table metatable
return function(name, letters, methods)
  local documented = facts.classes[name].functions
  return {
    __index = function(value, key)
      if letters[key] then
        return (rawget(value, letters[key]))
      end
      if documented[key] and not methods[key] then
        faults.not_modelled(name .. "." .. key)
      end
      return methods[key]
    end,
    __newindex = function(value, key, part)
      rawset(value, letters[key] or key, part)
    end,
  }
end
