-- The game's things, named for a player.
local text = import("runtime.text")

local words = {}

---@param name string such as Red3
---@return string
function words.explorer(name)
  local seat, number = name:match("^(%a+)(%d+)$")
  return text.get("explorer", { seat = text.seat(seat), number = number })
end

---@param names string[]
---@return string
function words.explorers(names)
  return text.list(names, words.explorer)
end

---@param name string a kind, or a creature's name such as shark2
---@return string
function words.creature(name)
  return text.get("creature." .. name:match("^%a+"))
end

---@param back string
---@return string
function words.back(back)
  return text.get("back." .. back .. ".name")
end

---The kind of creature that a reaction answers.
---@param back string
---@return string
function words.attacker(back)
  return words.creature(back == "harpoon" and "whale" or "shark")
end

return words
