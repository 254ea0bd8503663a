-- Joins the stand-in to the Python driver. It alone uses `load` and `debug`, and it is never exported.
local bundle_source, options, counting, MOD_CHUNK, STAND_IN_CHUNK = ...

local MOD_SOURCE = "=" .. MOD_CHUNK
local getinfo, sethook = debug.getinfo, debug.sethook

-- Every so many instructions a hook notes whose code is running. A prime, so that loops seldom keep step with it.
local WEIGHT = 41
local stride = WEIGHT
local samples = setmetatable({ [MOD_SOURCE] = 0 }, {
  __index = function()
    return 0
  end,
})

local function sample()
  local source = getinfo(2, "S").source
  samples[source] = samples[source] + 1
end

-- The hook's own instructions use up part of each stride, so the stride is lengthened by as many.
local function calibrate()
  local turns = 100000
  sethook(sample, "", WEIGHT)
  load("for _ = 1, " .. turns .. " do end", "=calibration")()
  sethook()
  stride = 2 * WEIGHT - math.floor(turns / samples["=calibration"] + 0.5)
end

-- A hook belongs to one thread. Each new one is charged a sample, since its last part stride is never seen.
local function hook_coroutines()
  local create, wrap = coroutine.create, coroutine.wrap
  local function hooked(body)
    samples[MOD_SOURCE] = samples[MOD_SOURCE] + 1
    return function(...)
      sethook(sample, "", stride)
      return body(...)
    end
  end
  rawset(coroutine, "create", function(body)
    return create(hooked(body))
  end)
  rawset(coroutine, "wrap", function(body)
    return wrap(hooked(body))
  end)
end

local heaviest, loading = 0, 0

local function frame_ended()
  heaviest = math.max(heaviest, samples[MOD_SOURCE])
  samples[MOD_SOURCE] = 0
end

if counting then
  calibrate()
  hook_coroutines()
  sethook(sample, "", stride)
end

local import = assert(load(bundle_source, "=" .. STAND_IN_CHUNK))().import
local faults, write = import("faults"), import("json_writer")
local stand_in = import("table")(options, counting and frame_ended or nil)

function faults.trace()
  local lines = {}
  for level = 2, 60 do
    local frame = getinfo(level, "Sl")
    if frame and frame.source == MOD_SOURCE then
      lines[#lines + 1] = frame.currentline
    end
  end
  return lines
end

local calls = setmetatable({}, { __index = stand_in })

function calls.open(script, mod, position)
  local chunk, problem = load("return " .. script, MOD_SOURCE)
  if not chunk then
    faults.note(problem)
    return
  end
  mod.script = chunk()
  frame_ended()
  stand_in.open(mod, position)
  loading, samples[MOD_SOURCE] = samples[MOD_SOURCE], 0
end

function calls.execute(code)
  local ok, result = pcall(function()
    return stand_in.execute(assert(load("return " .. code, "=external"))())
  end)
  if ok then
    return result
  end
  faults.note(result)
end

function calls.instructions()
  return { WEIGHT * math.max(heaviest, samples[MOD_SOURCE]), WEIGHT * loading }
end

---@return string json the result, and the mod's first fault if it had one
return function(name, ...)
  local result = calls[name](...)
  return write({ result = result, fault = faults.take(), ok = true })
end
