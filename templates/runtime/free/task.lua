-- A long job written as one function, and run a share at a time so that no frame is heavy.
local work = import("runtime.work")

local task = {}

local EFFORT = 1000 -- a frame's share; one unit is about 40 instructions

local spent = 0

---Inside a task: goes on in a later frame.
function task.pause()
  coroutine.yield()
end

---Inside a task: counts some work, and pauses once the frame's share is used.
---@param effort integer
function task.spend(effort)
  spent = spent + effort
  if spent >= EFFORT then
    task.pause()
  end
end

---Inside a task: pauses until `is_done`, or for at most so long.
---@param is_done fun(): boolean
---@param seconds number
function task.await(is_done, seconds)
  local deadline = Time.time + seconds
  while not is_done() and Time.time < deadline do
    task.pause()
  end
end

---@param body fun()
---@param is_wanted fun(): boolean the task is dropped where it stands once this is false
function task.run(body, is_wanted)
  local thread = coroutine.create(body)
  local function step()
    if is_wanted() then
      spent = 0
      local ok, fault = coroutine.resume(thread)
      assert(ok, fault)
      if coroutine.status(thread) ~= "dead" then
        work.request(step)
      end
    end
  end
  work.request(step)
end

return task
