local swept = require("swept")

local TILE = 32 -- pixels
local SPEED = 200 -- pixels a second
local JUMP = 560
local GRAVITY = 1500
local LIFT_SPEED = 64
local WALL, LEDGE, UPHILL, DOWNHILL, COIN, LIFT = 1, 2, 3, 4, 5, 6
local TILES = {
  { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
  { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 },
  { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 1 },
  { 1, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 1 },
  { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 },
  { 1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 2, 2, 2, 0, 1 },
  { 1, 0, 0, 0, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 1 },
  { 1, 0, 0, 3, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 1 },
  { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
}
-- Unless it is listed here, 0 is empty and any other number is a wall.
local kinds = {
  [LEDGE] = "ledge", [UPHILL] = "top-left", [DOWNHILL] = "top-right",
  [COIN] = "empty", [LIFT] = "empty",
}

local cells, coins, lift = {}, {}, nil
for row, line in ipairs(TILES) do
  for column, cell in ipairs(line) do
    local x, y = (column - 1) * TILE, (row - 1) * TILE
    table.insert(cells, { cell, x, y })
    if cell == COIN then
      table.insert(coins, { x = x + 10, y = y + 10, w = 12, h = 12 })
    elseif cell == LIFT then
      lift = { x = x, y = y, w = TILE, h = 8, one_way = true }
    end
  end
end
local lift_speed = LIFT_SPEED
local player = { x = 40, y = 200, w = 24, h = 32 }
local velocity = { x = 0, y = 0 }
local grounded = false

function love.update(dt)
  dt = math.min(dt, 0.05)
  velocity.x = 0
  if love.keyboard.isDown("left") then velocity.x = velocity.x - SPEED end
  if love.keyboard.isDown("right") then velocity.x = velocity.x + SPEED end
  if love.keyboard.isDown("space") and grounded then velocity.y = -JUMP end
  velocity.y = velocity.y + GRAVITY * dt
  kinds[LEDGE] = love.keyboard.isDown("down") and "empty" or "ledge"

  -- The lift carries the player, and then it moves.
  if lift.y <= 3 * TILE then lift_speed = LIFT_SPEED end
  if lift.y >= 8 * TILE then lift_speed = -LIFT_SPEED end
  local v = { x = 0, y = lift_speed * dt }
  local solids = swept.tiles_near(TILES, TILE, player, v, kinds)
  local carried = swept.carry(player, lift, v, solids)
  player.x, player.y = carried.position.x, carried.position.y
  lift.y = lift.y + v.y

  -- The player walks. `step` and `snap` take it up and down low stairs.
  v = { x = velocity.x * dt, y = velocity.y * dt }
  solids = swept.tiles_near(TILES, TILE, player, v, kinds, { lift })
  local result = swept.walk(player, v, solids, { step = 8, snap = 8 })
  player.x, player.y = result.position.x, result.position.y
  grounded = result.floor ~= nil
  if grounded then velocity.y = math.min(velocity.y, 0) end
  for _, contact in ipairs(result.contacts) do
    local is_ceiling = contact.normal.y > 0
    if is_ceiling then velocity.y = math.max(velocity.y, 0) end
  end
  for i = #coins, 1, -1 do
    if #swept.crossed(result, { coins[i] }) > 0 then table.remove(coins, i) end
  end
end

local function fill(box, red, green, blue)
  love.graphics.setColor(red, green, blue)
  love.graphics.rectangle("fill", box.x, box.y, box.w, box.h)
end

function love.draw()
  love.graphics.setColor(0.5, 0.5, 0.5)
  for _, each in ipairs(cells) do
    local cell, x, y = unpack(each)
    if cell == WALL or cell == LEDGE then
      love.graphics.rectangle("fill", x, y, TILE, cell == LEDGE and 8 or TILE)
    elseif cell == UPHILL or cell == DOWNHILL then
      local peak = cell == UPHILL and x + TILE or x
      love.graphics.polygon("fill", peak, y, x, y + TILE, x + TILE, y + TILE)
    end
  end
  for _, coin in ipairs(coins) do fill(coin, 1, 0.65, 0) end
  fill(lift, 0.65, 0.3, 0.2)
  fill(player, 0.3, 0.6, 1)
end
