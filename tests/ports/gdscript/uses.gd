# Prints "name: outcome" for each way in which a game might call swept.gd, after any errors.
extends SceneTree

const Port = preload("swept.gd")

var player := Port.Box.new(0, 0, 8, 8)
var ground := Port.Box.new(-16, 16, 64, 16)
var fall := Port.new_vec(0, 40)


func use(name: String, result: Object) -> void:
	printerr("%s: (%d, %d)" % [name, result.position.x, result.position.y])


func onto(solid) -> Object:
	return Port.move(player, fall, [solid])


func on_map(tiles: Array, size: float, kinds := {}) -> Object:
	return Port.move(player, fall, Port.tiles_near(tiles, size, player, fall, kinds))


# A game goes on to change its own box and move, and what it was given.
func reuse() -> void:
	var box := Port.Box.new(0, 0, 8, 8)
	var v := Port.new_vec(0, 40)
	var under := Rect2(0, 8, 8, 8)
	var results := {
		"a move": Port.move(box, v, []),
		"a walk": Port.walk(box, v, [under]),
		"a ride": Port.carry(box, under, v, []),
		"a ball": Port.move_ball(Port.new_ball(0, 0, 4), v, []),
	}
	box.y = 99
	v.y = 99
	for name in results:
		var leg = results[name].path[0]
		printerr("the path of %s: (%d, %d)" % [name, leg.from.x + leg.v.x, leg.from.y + leg.v.y])

	var runner := Port.Box.new(0, 0, 8, 8)
	var run := Port.move(runner, Vector2(40, 0), [])
	runner.x = run.position.x
	for coin in Port.crossed(run, [Rect2(20, 2, 4, 4)]):
		printerr("a coin after the position is stored: (%d, %d)" % [coin.position.x, coin.position.y])

	var first := Port.walk(player, fall, [ground])
	for contact in first.contacts + [first.ground]:
		contact.normal.y = 7
		contact.position.y = 7
	first.position.y = 7
	var normal := Port.walk(player, fall, [ground]).ground.normal
	printerr("a normal after one is changed: (%d, %d)" % [normal.x, normal.y])


# It steps onto a ledge and at once onto a wall, but for the roof over that.
func climb() -> void:
	var tiles := [[0, 1, 0], [0, 0, 1], [0, 2, 0], [1, 0, 0]]
	var kinds := {2: Port.Kind.LEDGE}
	var box := Rect2(15, 40, 16, 8)
	var v := Vector2(2, 1)
	use("two steps on tiles", Port.walk(box, v, Port.tiles_near(tiles, 16, box, v, kinds), 16))
	use("two steps on a list", Port.walk(box, v, Port.tiles_around(tiles, 16, box, v, INF, kinds), 16))


# A lift came down on the player, and a wall that is out of sight blocks the way out.
func crush(name: String, lift) -> void:
	var row := [1, 1, 1, 0, 0, 0, 0, 1]
	var tiles := [row, row, row, row, [1, 1, 1, 1, 1, 1, 1, 1]]
	var box := Port.Box.new(60, 48, 12, 16)
	var v := Vector2(0, 0.3)
	var near := Port.tiles_near(tiles, 16, box, v, {}, [lift])
	var result := Port.walk(box, v, near)
	use(("stuck under " if result.stuck else "free under ") + name, result)
	if near.back() == lift:
		use("last in the list is " + name, result)


func _init():
	reuse()
	climb()
	crush("a Box", Port.Box.new(48, 40.2, 48, 8))
	crush("a Rect2", Rect2(48, 40.2, 48, 8))
	var lift := Port.Box.new(0, 8, 16, 4)
	var ceiling := Port.Box.new(0, 16, 8, 8, Port.Kind.BOTTOM_LEFT)
	ceiling.one_way = true
	var wall := Rect2(-16, 16, 64, 16)

	use("a fall", onto(ground))
	use("Godot's types", Port.move(Rect2(0, 0, 8, 8), Vector2(0, 40), [wall]))
	use("both types", Port.walk(player, Vector2(4, 40), [wall, ground]))
	use("a ray", Port.raycast(Vector2(1, 0), Vector2(0, 40), [wall]))
	use("true for a ledge", Port.move(player, Vector2(0, -40), [Port.Box.new(0, -16, 8, 8, true)]))
	use("the mover among solids", Port.move(player, fall, [player, wall]))
	use("the lift among solids", Port.carry(player, lift, Vector2(2, 3), [lift, wall]))
	use("tiles_around", Port.move(player, fall, Port.tiles_around([[0], [1]], 16, player, fall, 0.25)))
	use("rows of text with kinds", on_map(["..", "##"], 16, {".": Port.Kind.EMPTY, "#": Port.Kind.WALL}))
	use("a map from JSON", on_map([[2.0], [1.0]], 16, {2: Port.Kind.EMPTY}))
	use("a TileMap's numbers", on_map([[-1], [0]], 16, {-1: Port.Kind.EMPTY, 0: Port.Kind.WALL}))

	use("an array for v", Port.move(player, [0, 40], [ground]))
	use("NaN", Port.move(player, Vector2(0, NAN), [ground]))
	use("no size", Port.move(Rect2(), fall, [ground]))
	use("a dictionary", onto({"x": 0}))
	use("an endless solid", onto(Port.Box.new(0, 16, INF, 8)))
	use("a negative size", onto(Rect2(0, 32, 8, -16)))
	use("an unknown corner", onto(Port.Box.new(0, 16, 8, 8, Port.Kind.EMPTY)))
	use("a flat ramp", onto(Port.Box.new(0, 16, 8, 0, Port.Kind.TOP_LEFT)))
	use("a one-way ceiling", onto(ceiling))
	use("a negative option", Port.walk(player, fall, [ground], -4))
	use("no radius", Port.move_ball(Port.new_ball(0, 0, 0), fall, [ground]))
	use("a flat map", on_map([0, 0, 1, 1], 16))
	use("no tile size", on_map([[0], [1]], 0))
	use("rows of text", on_map(["..", "##"], 16))
	use("an unknown kind", on_map([[0], [1]], 16, {1: "wall"}))
	Port.tiles_near([[0]], 16, player, fall, {}, [Rect2(0, 32, 8, -16)])
	use("a negative size in others", onto(ground))
	quit()
