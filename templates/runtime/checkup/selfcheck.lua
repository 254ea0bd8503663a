-- Runs the probes one after another, and writes the report.
local Report = import("runtime.checkup.report")
local game = import("content.game")
local of_script = import("runtime.checkup.script_probes")
local of_table = import("runtime.checkup.table_probes")
local tasks = import("runtime.checkup.tasks")
local text = import("runtime.text")

local selfcheck = {}

local function listed()
  local probes = {
    { "Interpreter", of_script.interpreter },
    { "Speed", of_script.speed },
    { "Numbers", of_script.numbers },
    { "JSON", of_script.json },
    { "Saved state", of_script.saving },
    { "Loading", of_table.loading },
    { "Assets", of_table.addresses },
    { "Table", of_table.furniture },
    { "Sizes", of_table.sizes },
    { "Mirroring", of_table.mirroring },
    { "Dice", of_table.dice },
  }
  for _, probe in ipairs(of_script.records()) do
    probes[#probes + 1] = { "Stored games", probe }
  end
  return probes
end

local function in_words(report)
  return table.concat({
    "Self-check of " .. text.plain(game.name .. " " .. game.version) .. ", script " .. game.stamp,
    report.passed .. " passed, " .. report.failed .. " failed",
    "",
    table.concat(report.lines, "\n"),
    "",
    (text.get("checkup.by_eye")),
  }, "\n")
end

---@param progress fun(step: integer, steps: integer)
---@param done fun(failed: integer, body: string)
function selfcheck.run(progress, done)
  local probes, report, slowest = listed(), Report.new(), 0
  local function run(step)
    if step > #probes then
      report.topic = "Speed"
      report:note("the slowest frame of this check took " .. math.floor(slowest * 1000 + 0.5) .. " ms")
      done(report.failed, in_words(report))
      return
    end
    report.topic = probes[step][1]
    tasks.start(function()
      probes[step][2](report)
    end, function(fault, seconds)
      slowest = math.max(slowest, seconds)
      if fault then
        report:judge(false, "the probe broke off: " .. fault)
      end
      run(step + 1)
    end)
    progress(step, #probes)
  end
  run(1)
end

return selfcheck
