-- The stages of a game and what may be done in each. They are the interface's phases, with `setup` cut in two.
local stage = import("runtime.rulebook").stage

return {
  tiles = stage("setup", true, { "tile" }),
  start = stage("setup", true, { "start" }),
  explorers = stage("explorers", false, { "place" }),
  boats = stage("boats", false, { "boat" }),
  power = stage("power", false, { "relocate", "dolphin", "wind", "skip" }),
  ride = stage("ride", false, { "ride", "end_ride" }),
  move = stage("move", false, {
    "walk",
    "embark",
    "wade",
    "transfer",
    "disembark",
    "jump",
    "swim",
    "climb",
    "swim_ashore",
    "sail",
    "end_moves",
  }),
  sink = stage("sink", false, { "sink" }),
  back = stage("back", true, { "back" }),
  crew = stage("crew", false, { "crew" }),
  roll = stage("roll", false, { "roll" }),
  face = stage("face", true, { "face" }),
  creature = stage("creature", false, { "creature", "end_creature" }),
  react = stage("react", false, { "react", "pass" }),
  over = stage("over", false, {}),
}
