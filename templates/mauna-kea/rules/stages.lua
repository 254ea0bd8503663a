-- The stages of a game and who may do what in each. They are the interface's phases, with `setup` cut in four.

local function stage(phase, chance, verbs)
  local allows = {}
  for _, verb in ipairs(verbs) do
    allows[verb] = true
  end
  return { phase = phase, chance = chance, verbs = verbs, allows = allows }
end

return {
  sites = stage("setup", true, { "site" }),
  berths = stage("setup", true, { "berth" }),
  start = stage("setup", true, { "start" }),
  cards = stage("setup", true, { "deal" }),
  keep = stage("keep", false, { "keep" }),
  deploy = stage("deploy", false, { "deploy" }),
  deal = stage("deal", true, { "draw" }),
  act = stage("act", false, { "lay", "step", "load", "board", "play", "end" }),
  refill = stage("refill", true, { "draw" }),
  over = stage("over", false, {}),
}
