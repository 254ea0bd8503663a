-- The commands that most buttons give.
local page = {}

---@param menu Menu
---@param label string
---@param command Command
function page.add(menu, label, command)
  table.insert(menu.choices, { label = label, command = command })
end

---A command that goes to another page of the menu.
---@param draft table
---@return Command
function page.open(draft)
  return function()
    return { draft = draft }
  end
end

---@type Command
function page.home()
  return { draft = {} }
end

---A command that makes one action.
---@param action string
---@param draft? table the page to go on with
---@return Command
function page.make(action, draft)
  return function()
    return { actions = { action }, draft = draft }
  end
end

return page
