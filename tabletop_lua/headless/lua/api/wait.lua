-- `Wait`. Nothing blocks, and a load forgets whatever is waiting.
local clock = import("clock")
local events = import("events")
local faults = import("faults")

---@type Model
local wait = { class = "Wait", call = {} }
local call = wait.call

-- Calls `step` every so many frames for as long as it answers true.
local function every(world, frames, endless, step)
  world.last_wait = world.last_wait + 1
  local id = world.last_wait
  local function run()
    if step() and world.waits[id] then
      world.waits[id] = clock.after(world, frames, run, endless)
    else
      world.waits[id] = nil
    end
  end
  world.waits[id] = clock.after(world, frames, run, endless)
  return id
end

function call.frames(world, _, action, frames)
  return every(world, math.max(1, frames or 1), false, function()
    events.call(action)
    return false
  end)
end

function call.time(world, _, action, seconds, repetitions)
  local left = repetitions or 1
  if left == 0 or left < -1 then
    faults.throw("Wait.time: repetitions must be positive, or -1 for ever")
  end
  return every(world, clock.frames(seconds), left == -1, function()
    events.call(action)
    left = left - 1
    return left ~= 0
  end)
end

function call.condition(world, _, action, condition, timeout, on_timeout)
  local deadline = timeout and world.frame + clock.frames(timeout)
  return every(world, 1, false, function()
    if events.call(condition) then
      events.call(action)
      return false
    elseif deadline and world.frame >= deadline then
      if on_timeout then
        events.call(on_timeout)
      end
      return false
    end
    return not faults.waiting()
  end)
end

function call.stop(world, _, id)
  local appointment = world.waits[id]
  clock.cancel(world, appointment)
  world.waits[id] = nil
  return appointment ~= nil
end

function call.stopAll(world)
  -- allow(pairs): all are cancelled
  for _, appointment in pairs(world.waits) do
    clock.cancel(world, appointment)
  end
  world.waits = {}
  return nil
end

return wait
