import { expect, test } from 'bun:test';
import { dice } from '../../../tests/support/move-scenes.js';
import { box, vec } from '../../../tests/support/shapes.js';
import { World } from '../index.js';

const place = ({ x, y }) => vec(x, y);

function moved(parts, actors, v, { walls = [], up = undefined, stack = false } = {}) {
  const world = new World({ up });
  const solids = parts.map((part) => world.addSolid(part));
  const bodies = actors.map((actor) => world.addActor(actor));
  for (const wall of walls) world.addSolid(wall);
  const { crushed } = world.moveSolids(solids, v, { stack });
  return { at: bodies.map(place), crushed: crushed.map((body) => bodies.indexOf(body)) };
}

test('an actor across two parts is carried once', () => {
  const parts = [box(0, 20, 16, 8), box(16, 20, 16, 8)];
  expect(moved(parts, [box(10, 4, 12, 16)], vec(2, 0))).toEqual({ at: [vec(12, 4)], crushed: [] });
});

test('a wall of tiles that moves at a slant pushes by its face, and not by a seam', () => {
  const wall = [0, 1, 2, 3].map((i) => box(0, 8 * i, 8, 8));
  expect(moved(wall, [box(9, 2, 4, 4)], vec(6, -12))).toEqual({ at: [vec(14, 2)], crushed: [] });
});

test('a rider between the walls of a cart is never crushed by rounding', () => {
  const d = dice(51);
  for (let i = 0; i < 500; i++) {
    const world = new World();
    const x = d.number(-50, 50);
    const cart = [box(x - 9, 0, 30, 1), box(x - 1, -3, 1, 3)].map((part) => world.addSolid(part));
    const rider = world.addActor(box(x + 1, -5, d.number(0.1, 2), d.number(0.1, 2)));
    world.move(rider, vec(0, 9));
    world.move(rider, vec(-9, 0));
    for (let frame = 0; frame < 8; frame++) {
      expect(world.moveSolids(cart, vec(d.number(-2, 2), 0)).crushed).toEqual([]);
    }
  }
});

test('a stack passes a lift on, and crushes the actor that cannot get clear', () => {
  const [lift, actors] = [[box(0, 100, 64, 8)], [box(10, 84, 16, 16), box(12, 70, 10, 14)]];
  expect(moved(lift, actors, vec(3, 4), { stack: true })).toEqual({
    at: [vec(13, 88), vec(15, 74)],
    crushed: [],
  });
  expect(moved(lift, actors, vec(0, -4), { stack: true, walls: [box(0, 60, 64, 10)] })).toEqual({
    at: [vec(10, 80), vec(12, 70)],
    crushed: [1],
  });
  expect(moved(lift, actors, vec(0, -4)).at).toEqual([vec(10, 80), vec(12, 70)]);
});

test('a stack keeps a row of crates in a row, and carries an actor on two crates once', () => {
  const row = [box(20, 0, 4, 4), box(10, 0, 4, 4), box(15, 0, 4, 4)];
  expect(moved([box(0, 0, 8, 4)], row, vec(30, 0), { stack: true }).at).toEqual([
    vec(46, 0),
    vec(38, 0),
    vec(42, 0),
  ]);
  const pile = [box(0, 0, 4, 4), box(4, 0, 4, 4), box(2, -4, 4, 4)];
  expect(moved([box(0, 4, 8, 4)], pile, vec(3, 0), { stack: true })).toEqual({
    at: [vec(3, 0), vec(7, 0), vec(5, -4)],
    crushed: [],
  });
});

test('a moving ramp carries, pushes along its normal, and lifts an actor that a wall holds', () => {
  const wedge = [{ ...box(16, 0, 16, 16), cutCorner: 'top-left' }];
  expect(moved(wedge, [box(16, 0, 8, 8)], vec(5, 3)).at).toEqual([vec(21, 3)]);
  expect(moved(wedge, [box(14, 0, 8, 8)], vec(-6, 0))).toEqual({ at: [vec(12, -2)], crushed: [] });
  expect(moved(wedge, [box(16, 0, 8, 8)], vec(-4, 0), { walls: [box(0, -20, 16, 26)] })).toEqual({
    at: [vec(16, -4)],
    crushed: [],
  });
});

test('a platform carries on the side that is up, and on none when seen from above', () => {
  const [platform, actors] = [
    [box(0, 0, 8, 2)],
    [box(1, -2, 2, 2), box(1, 2, 2, 2), box(8, 0, 2, 2)],
  ];
  const xs = (up) => moved(platform, actors, vec(3, 0), { up }).at.map(({ x }) => x);
  expect([xs('-y'), xs('+y'), xs('none')]).toEqual([
    [4, 1, 11],
    [1, 4, 11],
    [1, 1, 11],
  ]);
});

test.each([
  ['stop', 6, vec(2, 2), 0],
  ['stop', -6, vec(2, -2), 1],
  ['bounce', 0, vec(-2, 0), 0],
  ['bounce', -6, vec(-2, -6), 0],
  ['slide', -6, vec(2, -6), 0],
])('a rider that is carried into a wall will %s, on a lift that drops %d', (how, y, end, hurt) => {
  const world = new World();
  const [lift, wall] = [box(0, 10, 100, 4), box(12, -50, 4, 58)].map((b) => world.addSolid(b));
  const rider = world.addActor(box(0, 0, 10, 10));
  const react = (other) => (other === wall ? how : undefined);
  const { crushed } = world.moveSolid(lift, vec(6, y), react);
  expect([place(rider), crushed.length]).toEqual([end, hurt]);
});

test.each(['-y', '+y'])('with up %s, a rider never overlaps its lift by a last digit', (up) => {
  const world = new World({ up });
  const lift = world.addSolid(box(0, 0.3, 1, 0.16));
  const rider = world.addActor(box(0, up === '+y' ? 0.46 : 0.16, 0.1, 0.14));
  for (let frame = 0; frame < 200; frame++) {
    expect(world.moveSolid(lift, vec(0, frame < 100 ? 0.013 : -0.017)).moved).toEqual([rider]);
    expect(world.query(rider)).toEqual([rider]);
  }
});
