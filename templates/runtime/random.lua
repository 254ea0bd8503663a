-- The mod's own generator. It is seeded at each load and never saved, so no save holds the future.
local random = {}

local MODULUS = 2147483647
local state = 1

local function advance()
  state = state * 16807 % MODULUS
  return state
end

---@param seed integer
function random.seed(seed)
  state = seed % (MODULUS - 1) + 1
  -- Seeds that are close give close first numbers.
  for _ = 1, 8 do
    advance()
  end
end

---A whole number from 1 to `most`.
---@param most integer
---@return integer
function random.up_to(most)
  return math.floor((advance() - 1) / (MODULUS - 1) * most) + 1
end

---One of `outcomes`, each as likely as its weight.
---@param outcomes string[]
---@param weights integer[]
---@return string
function random.choose(outcomes, weights)
  local total = 0
  for i = 1, #weights do
    total = total + weights[i]
  end
  local ticket, chosen = random.up_to(total) - 1, 1
  while ticket >= weights[chosen] do
    ticket = ticket - weights[chosen]
    chosen = chosen + 1
  end
  return outcomes[chosen]
end

return random
