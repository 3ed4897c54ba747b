"""swept.py as a pygame programmer uses it, slips and all."""

import math
import unittest
from types import SimpleNamespace

import pygame
from pygame import Rect, Vector2

from swept import (Box, Circle, Vec, carry, crossed, is_buried, move,
                   move_ball, on_ground, raycast, stands_on, sweep,
                   tiles_around, tiles_near, walk)

PLAYER = Box(0, 0, 10, 10)
FALL = (0, 30)
FLOOR = Box(-50, 20, 100, 10)


def sprite(*sides):
    made = pygame.sprite.Sprite()
    made.rect = Rect(*sides)
    return made


def shapes(x, y, w, h):
    """One box, in each form that a game may have it."""
    return [Box(x, y, w, h), Rect(x, y, w, h), sprite(x, y, w, h), (x, y, w, h),
            SimpleNamespace(x=x, y=y, width=w, height=h)]


class Native(unittest.TestCase):
    def test_any_shape_moves_among_any_shape_and_comes_back_as_itself(self):
        for player in shapes(*PLAYER):
            for floor in shapes(*FLOOR):
                for call in (move, walk):
                    result = call(player, FALL, [floor])
                    self.assertEqual(result.position, Vec(0, 10))
                    self.assertIs(result.contacts[0].other, floor)
                self.assertIs(result.floor.other, floor)

    def test_the_other_functions_take_any_shape(self):
        standing = Rect(0, 10, 10, 10)
        for floor in shapes(*FLOOR):
            self.assertTrue(on_ground(standing, [floor]))
            self.assertTrue(stands_on(standing, floor))
            self.assertTrue(is_buried(Rect(0, 15, 10, 10), [floor]))
            self.assertIs(raycast((0, 0), FALL, [floor]).other, floor)
            self.assertIs(crossed(move(PLAYER, FALL, []), [floor])[0], floor)
            bounced = move_ball((0, 0, 5), FALL, [floor])
            self.assertEqual(bounced.position, Vec(0, 0))
            carried = carry(standing, floor, (3, -2), [floor])
            self.assertEqual(carried.position, Vec(3, 8))

    def test_any_pair_is_a_move(self):
        for v in (FALL, [0, 30], Vec(0, 30), Vector2(0, 30)):
            self.assertEqual(move(PLAYER, v, [FLOOR]).position, Vec(0, 10))

    def test_any_iterable_holds_solids(self):
        group = pygame.sprite.Group(sprite(*FLOOR))
        for solids in ((FLOOR,), iter([FLOOR]), (s for s in [FLOOR]), group,
                       {"floor": FLOOR}.values()):
            self.assertEqual(move(PLAYER, FALL, solids).position, Vec(0, 10))

    def test_a_buried_box_gets_out_among_a_generator(self):
        result = move(Box(0, 12, 10, 10), (0, 0), (s for s in [FLOOR]))
        self.assertEqual(result.position, Vec(0, 10))

    def test_vectors_add_scale_and_unpack(self):
        x, y = (1, 1) + 2 * Vec(1, 2) - Vec(4, 2) / 2 + -Vec(0, 1) * 3
        self.assertEqual((x, y), (1, 1))
        self.assertEqual((5, 5) - Vec(1, 2), Vec(4, 3))
        self.assertEqual(Box(1, 2, 3, 4, True) + (1, 1), Box(2, 3, 3, 4, True))
        self.assertEqual(Circle(1, 2, 3) - (1, 1), Circle(0, 1, 3))

    def test_pygame_takes_the_results(self):
        rect = Rect(PLAYER)
        rect.topleft = move(rect, FALL, [FLOOR]).position
        self.assertEqual(rect, Rect(0, 10, 10, 10))
        self.assertEqual(Vector2(Vec(1, 2)), Vector2(1, 2))

    def test_a_sweep_is_false_on_a_miss(self):
        self.assertTrue(sweep(Rect(PLAYER), FALL, Rect(FLOOR)))
        self.assertFalse(sweep(PLAYER, (0, 5), FLOOR))

    def test_rows_of_strings_work_once_each_character_has_a_kind(self):
        kinds = {".": "empty", "#": "wall", "/": "top-left"}
        self.assertEqual(
            tiles_near(["..", "#/"], 16, PLAYER, FALL, kinds),
            [Box(0, 16, 16, 16), Box(16, 16, 16, 16, cut_corner="top-left")])

    def test_tiles_around_takes_any_shape_and_any_pair(self):
        tiles = [[0, 0, 1], [1, 1, 1], [1, 1, 1]]
        for player in shapes(*PLAYER):
            self.assertEqual(tiles_around(tiles, 16, player, (0, 6), 0.25),
                             [Box(0, 16, 16, 16)])

    def test_a_step_onto_a_ledge_and_then_a_wall_sees_the_roof(self):
        tiles = [[0, 1, 0], [0, 0, 1], [0, 2, 0], [1, 0, 0]]
        box, v, kinds = Box(15, 40, 16, 8), (2, 1), {2: "ledge"}
        for solids in (tiles_near(tiles, 16, box, v, kinds),
                       tiles_around(tiles, 16, box, v, 99, kinds)):
            self.assertEqual(walk(box, v, solids, step=16).position,
                             Vec(16, 24))

    def test_a_player_under_a_lift_is_not_put_into_a_wall_out_of_sight(self):
        tiles = [[1, 1, 1, 0, 0, 0, 0, 1]] * 4 + [[1] * 8]
        box, v = Box(60, 48, 12, 16), (0, 0.3)
        for lift in [Box(48, 40.2, 48, 8), *shapes(48, 41, 48, 8)]:
            near = tiles_near(tiles, 16, box, v, others=[lift])
            result = walk(box, v, near)
            self.assertEqual(result.position, Vec(60, 48))
            self.assertTrue(result.stuck)

    def test_others_come_back_as_themselves_after_the_tiles(self):
        for crate in shapes(*FLOOR) + shapes(900, 0, 8, 8):
            for others in ([crate], (crate,), (s for s in [crate])):
                tile, other = tiles_near([[0], [1]], 16, PLAYER, FALL,
                                         others=others)
                self.assertEqual(tile, Box(0, 16, 16, 16))
                self.assertIs(other, crate)


class Sharing(unittest.TestCase):
    """A game changes its own objects, and the results that it is given."""

    def test_crossed_finds_a_coin_after_the_player_has_moved(self):
        coin = Box(0, 12, 4, 4)
        for call in (move, walk):
            for player in (Box(*PLAYER), Rect(PLAYER)):
                v = Vec(*FALL)
                result = call(player, v, [])
                player.x, player.y = result.position
                v.y = 0
                self.assertEqual(crossed(result, [coin]), [coin])
                self.assertEqual(result.path[0].v, Vec(*FALL))

    def test_the_path_of_a_ride_or_a_ball_keeps_its_start(self):
        rider, ball, v = Box(0, 10, 10, 10), Circle(0, 10, 5), Vec(30, 0)
        results = [carry(rider, FLOOR, v, []), move_ball(ball, v, [])]
        rider.x = ball.x = v.x = 99
        for result in results:
            self.assertEqual(result.path[0].start, Box(0, 10, 10, 10))
            self.assertEqual(result.path[0].v, Vec(30, 0))

    def test_a_changed_result_harms_no_later_call(self):
        def vectors():
            fall = walk(PLAYER, FALL, [FLOOR])
            bump = walk(Box(0, 40, 10, 10), (0, -30), [FLOOR])
            hits = [*fall.contacts, fall.floor, *bump.contacts,
                    raycast((0, 0), FALL, [FLOOR])]
            return [fall.position, *(hit.position for hit in hits),
                    *(hit.normal for hit in hits + fall.path[0].hits)]

        expected = [tuple(vector) for vector in vectors()]
        for vector in vectors():
            vector.x = vector.y = 7
        self.assertEqual([tuple(vector) for vector in vectors()], expected)


class Slips(unittest.TestCase):
    def refuses(self, message, call, *args, **options):
        with self.assertRaisesRegex((ValueError, TypeError), message):
            call(*args, **options)

    def test_solids(self):
        misspelt = Box(*FLOOR)
        misspelt.oneWay = True
        for message, solid in [
            ("finite", Box(-50, math.nan, 100, 10)),
            ("0 or more", Box(50, 20, -100, 10)),
            ("0 or more", Rect(500, 20, -600, 10)),
            ("needs x, y, w and h", {"x": 0, "y": 20, "w": 9, "h": 9}),
            ("needs x, y, w and h", (0, 20)),
            ("write one_way", misspelt),
            ("True or False", Box(*FLOOR, one_way="bottom")),
            ("cut_corner must be", Box(*FLOOR, cut_corner="top_left")),
            ("needs a size", Box(0, 20, 0, 10, cut_corner="top-left")),
            ("ceiling", Box(*FLOOR, one_way=True, cut_corner="bottom-left")),
        ]:
            self.refuses(message, move, PLAYER, FALL, [solid])
            self.refuses(message, walk, PLAYER, FALL, [solid])
            self.refuses(message, move_ball, (0, 0, 5), FALL, [solid])
            self.refuses(message, raycast, (0, 0), FALL, [solid])
            self.refuses(message, carry, PLAYER, solid, FALL, [])
            self.refuses(message, tiles_near, [[0]], 16, Box(0, 15, 9, 9), FALL,
                         others=[solid])

    def test_movers(self):
        self.refuses("use raycast", move, Box(0, 0, 0, 0), FALL, [FLOOR])
        self.refuses("finite", move, Box(math.nan, 0, 9, 9), FALL, [FLOOR])
        self.refuses("two finite", move, PLAYER, (0, math.nan), [FLOOR])
        self.refuses("two finite", move, PLAYER, 30, [FLOOR])
        self.refuses("r above 0", move_ball, Circle(0, 0, 0), FALL, [FLOOR])
        self.refuses("r above 0", move_ball, Rect(PLAYER), FALL, [FLOOR])
        self.refuses("step must be", walk, PLAYER, FALL, [FLOOR], step=-4)

    def test_a_generator_that_is_used_up(self):
        solids = (solid for solid in [FLOOR])
        move(PLAYER, FALL, solids)
        self.refuses("used up", on_ground, PLAYER, solids)

    def test_maps(self):
        self.refuses("list of rows", tiles_near, [0, 1], 16, PLAYER, FALL)
        self.refuses("list of rows", tiles_near, "..\n##", 16, PLAYER, FALL)
        self.refuses("in kinds", tiles_near, ["..", "##"], 16, PLAYER, FALL)
        self.refuses("in kinds", tiles_near, [[None, 1]], 16, PLAYER, FALL)
        self.refuses("list of rows", tiles_around, [0, 1], 16, PLAYER, FALL, 1)
        self.refuses("size", tiles_near, [[1]], 0, PLAYER, FALL)
        self.refuses("a kind", tiles_near, [[1]], 16, PLAYER, FALL, {1: "lava"})
        self.refuses("others=", tiles_near, [[1]], 16, PLAYER, FALL, [FLOOR])


if __name__ == "__main__":
    unittest.main()
