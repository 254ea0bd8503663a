-- The rule data, indexed once: the map's hexes and their neighbours, the tiles and the explorers' numbers.
local components = {}

components.KINDS = { "serpent", "shark", "whale" }
components.BACKS = {
  "shark",
  "whale",
  "boat",
  "whirlpool",
  "volcano",
  "dolphin",
  "wind",
  "move_serpent",
  "move_shark",
  "move_whale",
  "kill_shark",
  "harpoon",
}
components.SWITCHES =
  { "coastal_boats", "strict_harpoon", "spare_empty_boats", "sink_anywhere", "unlimited_powers", "peek_own" }

-- Steps in rows and columns, in the order of the hexes that they lead to.
local DIRECTIONS = { { -1, -1 }, { -1, 1 }, { 0, -2 }, { 0, 2 }, { 1, -1 }, { 1, 1 } }

---A terrain with one back: what a sunk tile turns out to be.
---@class Design
---@field terrain string
---@field back string
---@field count integer

---Never changed after `index`. A hex is its name.
---@class Game
---@field data table the rule data
---@field hexes string[] in order
---@field island string[] the island hexes, in order
---@field on_island table<string, true> the same as a set
---@field around table<string, string[]> each hex's neighbours, in order
---@field touches table<string, table<string, true>> the same as sets
---@field corner table<string, string> the corner island that a landing hex leads to
---@field tiles table<string, integer> how many there are of a terrain
---@field designs Design[]
---@field design table<string, table<string, integer>> an index into `designs`, by terrain and back
---@field faces table<string, integer> of the die, by kind
---@field team integer explorers of one colour
---@field owner integer[] each explorer's player; explorers are numbered through all teams
---@field numeral string[] each explorer's number within its team
---@field numbers table<string, integer> those numbers by their text
---@field values table<string, integer> the explorers' values by their text

local function index_map(game, rows)
  local grid = {}
  for y, row in ipairs(rows) do
    grid[y] = {}
    for x = 1, #row do
      local mark = row:sub(x, x)
      if mark ~= " " then
        local hex = string.char(64 + y) .. (x - 1)
        grid[y][x] = hex
        table.insert(game.hexes, hex)
        if mark == "#" then
          table.insert(game.island, hex)
          game.on_island[hex] = true
        end
      end
    end
  end
  grid[0], grid[#rows + 1] = {}, {}
  for y, row in ipairs(rows) do
    for x = 1, #row do
      local hex = grid[y][x]
      if hex then
        local around, touches = {}, {}
        for i = 1, #DIRECTIONS do
          local near = grid[y + DIRECTIONS[i][1]][x + DIRECTIONS[i][2]]
          if near then
            around[#around + 1] = near
            touches[near] = true
          end
        end
        game.around[hex], game.touches[hex] = around, touches
      end
    end
  end
end

local function index_landings(game, landings)
  -- allow(pairs): a hex leads to one corner at most
  for corner, hexes in pairs(landings) do
    for _, hex in ipairs(hexes) do
      game.corner[hex] = corner
    end
  end
end

local function index_tiles(game, terrains)
  for _, terrain in ipairs(terrains) do
    local design, tiles = {}, 0
    for _, back in ipairs(components.BACKS) do
      table.insert(game.designs, { terrain = terrain.id, back = back, count = terrain.backs[back] })
      design[back], tiles = #game.designs, tiles + terrain.backs[back]
    end
    game.design[terrain.id], game.tiles[terrain.id] = design, tiles
  end
end

local function index_explorers(game, values, player_counts)
  for number, value in ipairs(values) do
    game.numbers[tostring(number)], game.values[tostring(value)] = number, value
  end
  for player = 1, math.max(table.unpack(player_counts)) do
    for number = 1, game.team do
      table.insert(game.owner, player)
      table.insert(game.numeral, tostring(number))
    end
  end
end

---@param data table the rule data
---@return Game
function components.index(data)
  local game = {
    data = data,
    hexes = {},
    island = {},
    on_island = {},
    around = {},
    touches = {},
    corner = {},
    tiles = {},
    designs = {},
    design = {},
    faces = { serpent = 0, shark = 0, whale = 0 },
    team = #data.explorers,
    owner = {},
    numeral = {},
    numbers = {},
    values = {},
  }
  index_map(game, data.map)
  index_landings(game, data.landings)
  index_tiles(game, data.terrains)
  index_explorers(game, data.explorers, data.players)
  for _, kind in ipairs(data.die) do
    game.faces[kind] = game.faces[kind] + 1
  end
  return game
end

return components
