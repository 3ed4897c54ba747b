import pygame

from swept import Box, Vec, carry, crossed, tiles_near, walk

TILE = 32  # pixels
SPEED = 200  # pixels a second
JUMP = 560
GRAVITY = 1500
LIFT_SPEED = 64
WALL, LEDGE, UPHILL, DOWNHILL, COIN, LIFT = 1, 2, 3, 4, 5, 6
TILES = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 1],
    [1, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 2, 2, 2, 0, 1],
    [1, 0, 0, 0, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 3, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
# Unless it is listed here, 0 is empty and any other number is a wall.
kinds = {LEDGE: "ledge", UPHILL: "top-left", DOWNHILL: "top-right",
         COIN: "empty", LIFT: "empty"}

cells = [(cell, column * TILE, row * TILE)
         for row, line in enumerate(TILES) for column, cell in enumerate(line)]
coins = [Box(x + 10, y + 10, 12, 12) for cell, x, y in cells if cell == COIN]
lift = next(Box(x, y, TILE, 8, one_way=True)
            for cell, x, y in cells if cell == LIFT)
lift_speed = LIFT_SPEED
player = Box(40, 200, 24, 32)  # Not a Rect, which would drop the fractions.
velocity = Vec(0, 0)
grounded = False

pygame.init()
screen = pygame.display.set_mode((len(TILES[0]) * TILE, len(TILES) * TILE))
clock = pygame.time.Clock()

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    dt = min(clock.tick(60) / 1000, 0.05)
    keys = pygame.key.get_pressed()
    velocity.x = (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * SPEED
    if keys[pygame.K_SPACE] and grounded:
        velocity.y = -JUMP
    velocity.y += GRAVITY * dt
    kinds[LEDGE] = "empty" if keys[pygame.K_DOWN] else "ledge"

    # The lift carries the player, and then it moves.
    if lift.y <= 3 * TILE:
        lift_speed = LIFT_SPEED
    if lift.y >= 8 * TILE:
        lift_speed = -LIFT_SPEED
    v = Vec(0, lift_speed * dt)
    solids = tiles_near(TILES, TILE, player, v, kinds)
    player.x, player.y = carry(player, lift, v, solids).position
    lift.y += v.y

    # The player walks. `step` and `snap` take it up and down low stairs.
    v = velocity * dt
    solids = tiles_near(TILES, TILE, player, v, kinds, [lift])
    result = walk(player, v, solids, step=8, snap=8)
    player.x, player.y = result.position
    grounded = result.floor is not None
    if grounded:
        velocity.y = min(velocity.y, 0)
    if any(contact.normal.y > 0 for contact in result.contacts):  # A ceiling.
        velocity.y = max(velocity.y, 0)
    for coin in crossed(result, coins):
        coins.remove(coin)

    screen.fill("white")
    for cell, x, y in cells:
        if cell in (WALL, LEDGE):
            screen.fill("gray", (x, y, TILE, 8 if cell == LEDGE else TILE))
        if cell in (UPHILL, DOWNHILL):
            peak = (x + TILE if cell == UPHILL else x, y)
            base = [(x, y + TILE), (x + TILE, y + TILE)]
            pygame.draw.polygon(screen, "gray", [peak, *base])
    for coin in coins:
        screen.fill("orange", tuple(coin))
    screen.fill("brown", [round(number) for number in lift])
    screen.fill("blue", [round(number) for number in player])
    pygame.display.flip()

pygame.quit()
