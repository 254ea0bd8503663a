-- `Notes`: the notebook and the on-screen note.
local data = import("data")
local facts = import("facts")
local faults = import("faults")

---@type Model
local notes = { class = "Notes", call = {} }
local call = notes.call

local function write(tab, changes)
  if changes.color and not data.find(facts.enums.player_colors, changes.color) then
    faults.throw("a notebook tab's color must be a player colour, not " .. changes.color)
  end
  tab.title, tab.body, tab.color = changes.title or tab.title, changes.body or tab.body, changes.color or tab.color
  return tab
end

local function tab_at(world, index)
  local tab = world.notebook[index + 1]
  if not tab then
    faults.throw("the notebook has no tab " .. index .. "; indices start at 0")
  end
  return tab
end

function call.addNotebookTab(world, _, tab)
  world.notebook[#world.notebook + 1] = write({ body = "", color = "Grey" }, tab)
  return #world.notebook - 1
end

function call.editNotebookTab(world, _, changes)
  write(tab_at(world, changes.index), changes)
  return true
end

function call.removeNotebookTab(world, _, index)
  data.remove(world.notebook, tab_at(world, index))
  return true
end

function call.getNotebookTabs(world)
  local tabs = {}
  for index, tab in ipairs(world.notebook) do
    tabs[index] = { index = index - 1, title = tab.title, body = tab.body, color = tab.color }
  end
  return tabs
end

function call.getNotes(world)
  return world.note
end

function call.setNotes(world, _, text)
  world.note = text
  return true
end

return notes
