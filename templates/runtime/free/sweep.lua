-- Removes every free piece, wherever players have put it, and nothing of their own.
local arrivals = import("runtime.free.arrivals")
local stock = import("runtime.free.stock")
local task = import("runtime.free.task")

local sweep = {}

local PASSES = 12 -- each reaches one bag deeper
local REMOVE_EFFORT, TAKE_EFFORT, SPAWN_SECONDS = 25, 1000, 20

-- Whether an object's data holds anything of the game's, and anything else. Cards that players merge make a new deck.
local function owners(data)
  local is_ours = data.GMNotes == stock.LABEL
  local ours, theirs = is_ours and not data.DeckIDs, not is_ours and not data.DeckIDs
  for _, inner in ipairs(data.ContainedObjects or {}) do
    local inner_ours, inner_theirs = owners(inner)
    ours, theirs = ours or inner_ours, theirs or inner_theirs
  end
  task.spend(1)
  return ours, theirs
end

-- The index from 0 of something that must come out: the players' from the game's bag, else the game's.
local function stranger_in(data)
  local is_ours = data.GMNotes == stock.LABEL and not data.DeckIDs
  for index = #data.ContainedObjects, 1, -1 do
    local ours, theirs = owners(data.ContainedObjects[index])
    if is_ours and theirs or not is_ours and ours then
      return index - 1
    end
  end
  return nil
end

local function is_there(object)
  return not object.isDestroyed() and not (object.type == "Deck" and object.remainder)
end

local function unpack_strangers(container)
  local taken = 0
  while is_there(container) do
    local data = container.getData()
    local index = data.ContainedObjects and stranger_in(data)
    if not index then
      return
    end
    -- Looking may have taken frames, in which a player drew.
    if is_there(container) and container.getQuantity() == #data.ContainedObjects then
      local at = container.getPosition()
      taken = taken + 1
      local beside = { at.x + 3, at.y + 1 + taken % 10, at.z }
      local object = container.takeObject({ index = index, position = beside, smooth = false })
      task.await(function()
        return not object or object.isDestroyed() or not object.spawning
      end, SPAWN_SECONDS)
      if object and not object.isDestroyed() and object.getQuantity() < 0 and object.getGMNotes() == stock.LABEL then
        object.destruct()
      end
    end
    task.spend(TAKE_EFFORT)
  end
end

-- Gives whether there was anything to do.
local function clear(object)
  local ours, theirs = object.getGMNotes() == stock.LABEL, false
  if object.type == "Bag" or object.type == "Deck" then
    ours, theirs = owners(object.getData())
  end
  if ours and theirs then
    unpack_strangers(object)
  elseif ours and not object.isDestroyed() then
    object.destruct()
    task.spend(REMOVE_EFFORT)
  end
  return ours
end

---Inside a task: clears the table, the hands and the containers.
function sweep.run()
  arrivals.await()
  arrivals.forget()
  for _ = 1, PASSES do
    local found = false
    for _, object in ipairs(getObjects()) do
      task.spend(2)
      if not object.isDestroyed() and object.spawning then
        task.await(function()
          return object.isDestroyed() or not object.spawning
        end, SPAWN_SECONDS)
      end
      if not object.isDestroyed() and clear(object) then
        found = true
      end
    end
    if not found then
      return
    end
    task.pause()
  end
end

return sweep
