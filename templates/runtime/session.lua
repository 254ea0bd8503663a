-- All that is saved: the lobby's choices, who plays a second seat, and the match. This is the one owner of the save.
local codec = import("runtime.codec")
local match = import("runtime.match")
local work = import("runtime.work")

local FORMAT = 1

local session = {
  ---@type Match?
  match = nil,
  ---@type table<string, boolean>
  switches = {},
  start = "random",
  ---The colour of whoever plays a seat in which nobody sits.
  ---@type table<string, string>
  claims = {},
  ---A saved state that could not be opened. It is written back until a new game starts.
  ---@type string?
  unreadable = nil,
  ---Rises with every change, so that what was drawn before it is known to be stale.
  version = 0,
}

local encoded = nil

---Call after any change to the session or its match.
function session.changed()
  encoded = nil
  session.version = session.version + 1
  work.redraw()
end

---@return string
function session.save()
  encoded = session.unreadable
    or encoded
    or codec.encode({
      format = FORMAT,
      switches = session.switches,
      start = session.start,
      claims = session.claims,
      game = session.match and session.match:saved(),
    })
  return encoded
end

local function read(json)
  local saved = codec.decode(json)
  assert(saved.format == FORMAT, "another format")
  local switches, start, claims = saved.switches or {}, saved.start or "random", saved.claims or {}
  assert(type(switches) == "table" and type(start) == "string" and type(claims) == "table", "a wrong type")
  local loaded = saved.game and match.resume(saved.game) or nil
  if loaded then
    -- A damaged checkpoint should fail here, and not in the middle of drawing the table.
    loaded:view(nil)
  end
  session.match, session.switches, session.start, session.claims = loaded, switches, start, claims
end

---@param json? string what `session.save` gave, or nothing in a fresh mod
function session.open(json)
  if json and json ~= "" and not pcall(read, json) then
    session.unreadable = json
  end
  session.changed()
end

return session
