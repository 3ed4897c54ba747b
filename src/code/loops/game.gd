extends Node2D

enum { EMPTY, WALL, LEDGE, UPHILL, DOWNHILL, COIN, LIFT }

const TILE = 32.0  # pixels
const SPEED = 200.0  # pixels a second
const JUMP = 560.0
const GRAVITY = 1500.0
const LIFT_SPEED = 64.0
const TILES = [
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
var kinds := {
	LEDGE: Swept.Kind.LEDGE,
	UPHILL: Swept.Kind.TOP_LEFT,
	DOWNHILL: Swept.Kind.TOP_RIGHT,
	COIN: Swept.Kind.EMPTY,
	LIFT: Swept.Kind.EMPTY,
}
var coins := []
var lift: Swept.Box
var lift_speed := LIFT_SPEED
var player := Swept.Box.new(40, 200, 24, 32)
var velocity := Vector2.ZERO
var grounded := false
var pictures := {}  # The ColorRect that shows each box.


func _ready() -> void:
	for row in range(TILES.size()):
		for column in range(TILES[row].size()):
			var x: float = column * TILE
			var y: float = row * TILE
			if TILES[row][column] == COIN:
				coins.append(Swept.Box.new(x + 10, y + 10, 12, 12))
				add_picture(coins.back(), Color("ffa500"))
			if TILES[row][column] == LIFT:
				lift = Swept.Box.new(x, y, TILE, 8, Swept.Kind.LEDGE)
				add_picture(lift, Color("a52a2a"))
	add_picture(player, Color("ffffff"))


func _physics_process(delta: float) -> void:
	velocity.x = 0.0
	if Input.is_action_pressed("ui_left"):
		velocity.x -= SPEED
	if Input.is_action_pressed("ui_right"):
		velocity.x += SPEED
	if Input.is_action_pressed("ui_accept") and grounded:
		velocity.y = -JUMP
	velocity.y += GRAVITY * delta
	var drops := Input.is_action_pressed("ui_down")
	kinds[LEDGE] = Swept.Kind.EMPTY if drops else Swept.Kind.LEDGE

	move_lift(delta)
	move_player(delta)
	for box in [lift, player]:
		pictures[box].set_position(Vector2(box.x, box.y))


# The lift carries the player, and then it moves.
func move_lift(delta: float) -> void:
	if lift.y <= 3 * TILE:
		lift_speed = LIFT_SPEED
	if lift.y >= 8 * TILE:
		lift_speed = -LIFT_SPEED
	var v := Vector2(0, lift_speed * delta)
	var solids := Swept.tiles_near(TILES, TILE, player, v, kinds)
	var carried := Swept.carry(player, lift, v, solids)
	player.x = carried.position.x
	player.y = carried.position.y
	lift.y += v.y


# The player walks. `step` and `snap` take it up and down low stairs.
func move_player(delta: float) -> void:
	var v := velocity * delta
	var solids := Swept.tiles_near(TILES, TILE, player, v, kinds, [lift])
	var result := Swept.walk(player, v, solids, 8, 8)  # step and snap
	player.x = result.position.x
	player.y = result.position.y
	grounded = result.ground != null
	if grounded:
		velocity.y = min(velocity.y, 0)
	for contact in result.contacts:
		if contact.normal.y > 0:  # A ceiling.
			velocity.y = max(velocity.y, 0)
	for coin in Swept.crossed(result, coins):
		coins.erase(coin)
		pictures[coin].hide()


func add_picture(box: Swept.Box, colour: Color) -> void:
	var picture := ColorRect.new()
	picture.color = colour
	picture.set_position(Vector2(box.x, box.y))
	picture.set_size(Vector2(box.w, box.h))
	add_child(picture)
	pictures[box] = picture


func _draw() -> void:
	var dark := Color(0.1, 0.1, 0.1)
	for row in range(TILES.size()):
		for column in range(TILES[row].size()):
			var cell: int = TILES[row][column]
			var x: float = column * TILE
			var y: float = row * TILE
			if cell == WALL or cell == LEDGE:
				var height := 8.0 if cell == LEDGE else TILE
				draw_rect(Rect2(x, y, TILE, height), dark)
			if cell == UPHILL or cell == DOWNHILL:
				var peak := Vector2(x + TILE if cell == UPHILL else x, y)
				var base := [Vector2(x, y + TILE), Vector2(x + TILE, y + TILE)]
				draw_colored_polygon([peak] + base, dark)
