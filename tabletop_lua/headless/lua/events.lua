-- Calls into the mod. As in TTS, an error ends that one handler and the game goes on.
local clock = import("clock")
local faults = import("faults")

local events = {}

local function note(message)
  faults.note(message)
  return message
end

---@param handler function
---@return any result nil if it failed
function events.call(handler, a, b, c, d, e, f)
  local result = nil
  xpcall(function()
    local value = handler(a, b, c, d, e, f)
    if value ~= nil then
      result = value
    end
  end, note)
  return result
end

---Calls the global handler of that name, if the mod has one.
---@param world World
---@param name string
---@return any result
function events.fire(world, name, a, b, c, d, e, f)
  local handler = rawget(world.globals, name)
  if handler == nil then
    return nil
  end
  return (events.call(handler, a, b, c, d, e, f))
end

---Calls a global function that a button names.
---@param world World
---@param name string
function events.callback(world, name, a, b, c)
  if type(rawget(world.globals, name)) ~= "function" then
    faults.note("the callback " .. name .. " is not a global function")
  end
  events.fire(world, name, a, b, c)
end

---Fires an event that the script itself caused. Whether TTS does so inside the call or a frame later is unknown,
---so the stand-in takes turns.
---@param world World
---@param name string
function events.echo(world, name, a, b)
  world.late_echo[name] = not world.late_echo[name]
  if world.late_echo[name] then
    clock.after(world, 1, function()
      events.fire(world, name, a, b)
    end)
  else
    events.fire(world, name, a, b)
  end
end

return events
