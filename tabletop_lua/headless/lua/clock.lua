-- Frames and what is due in them. An idle frame costs two look-ups.
local clock = {}

clock.RATE = 60

---@class Appointment
---@field run function? nil once it has run or is cancelled
---@field background boolean? true if the table counts as settled while it waits

---@param world World
---@param frames integer at least 1
---@param run function
---@param background boolean?
---@return Appointment
function clock.after(world, frames, run, background)
  local appointment = { run = run, background = background }
  local due = world.agenda[world.frame + frames] or {}
  world.agenda[world.frame + frames] = due
  due[#due + 1] = appointment
  if not background then
    world.pending = world.pending + 1
  end
  return appointment
end

---@param world World
---@param appointment Appointment?
function clock.cancel(world, appointment)
  if appointment and appointment.run then
    appointment.run = nil
    if not appointment.background then
      world.pending = world.pending - 1
    end
  end
end

---@param seconds number
---@return integer frames at least 1
function clock.frames(seconds)
  return (math.max(1, math.ceil(seconds * clock.RATE - 1e-6)))
end

---Starts the next frame and runs what is due, in the order in which it was asked for.
---@param world World
function clock.tick(world)
  world.frame = world.frame + 1
  local due = world.agenda[world.frame]
  if due then
    world.agenda[world.frame] = nil
    for _, appointment in ipairs(due) do
      local run = appointment.run
      if run then
        clock.cancel(world, appointment)
        run()
      end
    end
  end
end

return clock
