-- Prints "name: outcome" for each way in which a game might call swept.lua.
local swept = require("swept")

local function box(x, y, w, h, more)
  local made = more or {}
  made.x, made.y, made.w, made.h = x, y, w, h
  return made
end

local player, floor, fall = box(0, 0, 8, 8), box(-16, 16, 64, 16), { x = 0, y = 40 }
local lift = box(0, 8, 16, 4)

local function use(name, call, ...)
  local worked, result = pcall(call, ...)
  if worked then result = ("(%g, %g)"):format(result.position.x, result.position.y) end
  print(name .. ": " .. result)
end

local function onto(solid) return swept.move(player, fall, { solid }) end

local function on_map(tiles, size, kinds, others)
  return swept.move(player, fall, swept.tiles_near(tiles, size, player, fall, kinds, others))
end

use("a fall", onto, floor)
use("a colon", swept.move, swept, player, fall, { floor })
use("two numbers for v", swept.move, player, 0, 40, { floor })
use("a list for v", swept.move, player, { 0, 40 }, { floor })
use("NaN", swept.move, player, { x = 0, y = 0 / 0 }, { floor })
use("no size", swept.move, box(0, 0, 0, 8), fall, { floor })
use("width and height", onto, { x = 0, y = 16, width = 8, height = 8 })
use("text for a number", onto, box(0, "16", 8, 8))
use("a negative size", onto, box(0, 32, 8, -16))
use("oneWay", onto, box(0, 16, 8, 8, { oneWay = true }))
use("one_way top", onto, box(0, 16, 8, 8, { one_way = "top" }))
use("one_way left", onto, box(0, 16, 8, 8, { one_way = "left" }))
use("cutCorner", onto, box(0, 16, 8, 8, { cutCorner = "top-left" }))
use("an unknown corner", onto, box(0, 16, 8, 8, { cut_corner = "top_left" }))
use("a flat ramp", onto, box(0, 16, 8, 0, { cut_corner = "top-left" }))
use("a one-way ceiling", onto, box(0, 16, 8, 8, { cut_corner = "bottom-left", one_way = true }))
use("one solid for a list", swept.move, player, fall, floor)
use("solids by name", swept.move, player, fall, { ground = floor })
use("a hole in solids", swept.move, player, fall, { lift, nil, floor })
use("the mover among solids", swept.move, player, fall, { player, floor })
use("the lift among solids", swept.carry, player, lift, { x = 2, y = 3 }, { lift, floor })
use("an unknown option", swept.walk, player, fall, { floor }, { steps = 4 })
use("a negative option", swept.walk, player, fall, { floor }, { step = -4 })
use("radius for r", swept.move_ball, { x = 0, y = 0, radius = 4 }, fall, { floor })
use("a ball in large integers", swept.move_ball,
  { x = -300000, y = 0, r = 50000 }, { x = 400000, y = 0 }, { box(0, 30000, 10, 10) }, true)
use("a flat map", on_map, { 0, 0, 1, 1 }, 16)
use("a map from 0", on_map, { [0] = { [0] = 0 }, { [0] = 1 } }, 16)
use("no tile size", on_map, { { 0 }, { 1 } }, 0)
use("rows of text", on_map, { "..", "##" }, 16)
use("rows of text with kinds", on_map, { "..", "##" }, 16, { ["."] = "empty", ["#"] = "wall" })
use("a map of booleans", on_map, { { false }, { true } }, 16)
use("an unknown kind", on_map, { { 0 }, { 1 } }, 16, { "solid" })
use("a floor in others", on_map, { { 0 } }, 16, nil, { floor })
use("the mover in others", on_map, { { 0 } }, 16, nil, { player, floor })
use("one solid for others", on_map, { { 0 } }, 16, nil, floor)
use("a hole in others", on_map, { { 0 } }, 16, nil, { lift, nil, floor })
use("no size in others", on_map, { { 0 } }, 16, nil, { { x = 0, y = 16 } })
use("an unknown corner in others", on_map, { { 0 } }, 16, nil, { box(0, 16, 8, 8, { cut_corner = "up" }) })

local function around(margin)
  return swept.move(player, fall, swept.tiles_around({ { 0 }, { 1 } }, 16, player, fall, margin))
end

use("tiles_around", around, 0.25)
use("no margin", around)

-- A step onto the ledge leads at once to a step onto the wall, which has a roof over it.
local function two_steps(find)
  local tiles = { { 0, 1, 0 }, { 0, 0, 1 }, { 0, 2, 0 }, { 1, 0, 0 } }
  local walker, v = box(15, 40, 16, 8), { x = 2, y = 1 }
  return swept.walk(walker, v, find(tiles, 16, walker, v, { [2] = "ledge" }), { step = 16 })
end

use("two steps on tiles_near", two_steps, swept.tiles_near)
use("two steps on every tile", two_steps, function(tiles, size, walker, v, kinds)
  return swept.tiles_around(tiles, size, walker, v, math.huge, kinds)
end)

-- A lift came down on the player, and a wall that is out of sight blocks the way out.
do
  local row = { 1, 1, 1, 0, 0, 0, 0, 1 }
  local tiles = { row, row, row, row, { 1, 1, 1, 1, 1, 1, 1, 1 } }
  local under, v, lowered = box(60, 48, 12, 16), { x = 0, y = 0.3 }, box(48, 40.2, 48, 8)
  local near = swept.tiles_near(tiles, 16, under, v, nil, { lowered })
  local result = swept.walk(under, v, near)
  print(("under a lift: (%g, %g), stuck %s"):format(result.position.x, result.position.y, result.stuck))
  print("the lift is last in the list: " .. tostring(near[#near] == lowered))
end

-- The game stores the new position and changes its move, and only then looks for coins.
local function coins(name, call)
  local mover, v = box(0, 0, 8, 8), { x = 40, y = 0 }
  local result = call(mover, v)
  mover.x, mover.y, v.x = result.position.x, result.position.y, 0
  print(("coins after %s: %d found"):format(name, #swept.crossed(result, { box(20, 2, 2, 2) })))
end

coins("move", function(mover, v) return swept.move(mover, v, {}) end)
coins("walk", function(mover, v) return swept.walk(mover, v, { box(0, 8, 64, 8) }) end)
coins("carry", function(mover, v) return swept.carry(mover, lift, v, {}) end)

local function spoil(value)
  for key, field in pairs(value) do
    if type(field) == "table" then spoil(field) end
    if key == "x" or key == "y" then value[key] = 7 end
  end
end

local function into_corner()
  return swept.walk(player, { x = 20, y = 40 }, { box(-16, 16, 64, 16), box(16, 0, 8, 16) })
end

spoil(into_corner())
use("a walk after the last result was changed", into_corner)
