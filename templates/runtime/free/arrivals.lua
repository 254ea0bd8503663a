-- Spawns a free game's objects. They stay locked until all have their shapes, so that none falls through another.
local task = import("runtime.free.task")

local arrivals = {}

local SURFACE, UPRIGHT = import("runtime.table.piece").SURFACE, 180
local SPAWN_EFFORT, PATIENCE = 110, 20

local pending = {}

---Call it inside a task.
---@param data table
---@param at {x: number, y: number, z: number, turn: number, face_down?: boolean} of its origin, above the table
---@param in_hand? boolean a hand zone would not take a locked object, nor hide it
function arrivals.spawn(data, at, in_hand)
  local place, release = data.Transform, not data.Locked and not in_hand
  place.posX, place.posY, place.posZ = at.x, SURFACE + at.y, at.z
  place.rotY, place.rotZ = (UPRIGHT + at.turn) % 360, at.face_down and 180 or 0
  data.Locked = not in_hand
  pending[#pending + 1] = { object = spawnObjectData({ data = data }), release = release }
  task.spend(SPAWN_EFFORT)
end

---Inside a task: waits until nothing is spawning, even what an earlier task asked for.
function arrivals.await()
  for _, arrival in ipairs(pending) do
    while not arrival.object.isDestroyed() and arrival.object.spawning do
      task.pause()
    end
    task.spend(2)
  end
end

---Forgets the objects asked for so far.
function arrivals.forget()
  pending = {}
end

---Inside a task: unlocks the objects, lowest first. A model that does not load holds that up only for a while.
function arrivals.release()
  arrivals.await()
  local deadline = Time.time + PATIENCE
  for _, arrival in ipairs(pending) do
    task.await(function()
      return arrival.object.isDestroyed() or not arrival.object.loading_custom
    end, deadline - Time.time)
    task.spend(3)
  end
  for _, arrival in ipairs(pending) do
    if arrival.release and not arrival.object.isDestroyed() then
      arrival.object.setLock(false)
    end
    task.spend(10)
  end
  arrivals.forget()
end

return arrivals
