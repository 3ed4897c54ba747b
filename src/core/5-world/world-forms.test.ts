// The forms that the arguments of World may take, and a world whose y points up.
import { expect, test } from 'bun:test';
import { dice, heap } from '../../../tests/support/move-scenes.js';
import { box, vec } from '../../../tests/support/shapes.js';
import { CORNERS } from '../../../tests/support/triangles.js';
import { move, World } from '../index.js';

const RAMP = { ...box(16, 0, 16, 16), cutCorner: 'top-left' };

test.each(['addSolid', 'addActor', 'addSensor'])(
  'assigning to a body from %s harms no other, and place mends it',
  (add) => {
    const world = new World();
    const [door, wall] = [world[add](box(0, 0, 16, 16)), world[add](box(32, 16, 16, 16))];
    world.query(door);
    door.x = 32;
    world.place(door, door);
    expect(world.query(box(32, 0, 16, 32))).toEqual([door, wall]);
    door.y = 999;
    world.remove(door);
    expect(world.bodies()).toEqual([wall]);
  },
);

test('a filter may be a bare function', () => {
  const world = new World();
  const [, far] = [10, 20].map((x) => world.addSolid(box(x, 0, 1, 9), x));
  const isFar = ({ data }) => data === 20;
  for (const filter of [isFar, { accept: isFar }]) {
    expect(world.query(box(0, 0, 99, 9), filter)).toEqual([far]);
    expect(world.raycast(vec(0, 1), vec(99, 0), filter).other).toBe(far);
  }
  expect(() => world.query(far, 'solid')).toThrow('filter must be a function or { accept }');
});

test('a react that is no function is refused by name, and so is a removed body', () => {
  const world = new World();
  const [actor, lift, still] = [
    world.addActor(box(0, 0, 1, 1)),
    world.addSolid(box(5, 5, 1, 1)),
    vec(0, 0),
  ];
  for (const call of [
    () => move(actor, still, [], 'slide'),
    () => world.move(actor, still, 'slide'),
    () => world.check(actor, still, 'slide'),
    () => world.moveSolid(lift, still, 'slide'),
  ]) {
    expect(call).toThrow('react must be a function; got "slide"');
  }
  world.remove(actor);
  expect(() => world.check(actor, still)).toThrow('got one that has been removed');
  expect(() => world.check(lift, still)).toThrow('actor.kind must be "actor"');
  expect(() => world.check(new World().addActor(actor), still)).toThrow('a body of this world');
});

test('place takes a bare position, and check a plain box', () => {
  const world = new World();
  const [wall, actor] = [world.addSolid(box(10, 0, 4, 9)), world.addActor(box(0, 0, 2, 3))];
  world.place(actor, vec(5, 6));
  expect(actor).toMatchObject(box(5, 6, 2, 3));
  expect(() => world.place(actor, { x: 0, y: 0, w: 1 })).toThrow('box.h must be');
  expect(world.check(box(0, 0, 4, 4), vec(20, 0))).toMatchObject({
    position: vec(6, 0),
    contacts: [{ other: wall }],
  });
  expect(world.bodies()).toEqual([wall, actor]);
});

test('a long ray asks only about the bodies near its first hit', () => {
  const world = new World();
  for (let i = 1; i <= 5000; i++) world.addSolid(box(16 * i, 0, 16, 16));
  let asked = 0;
  expect(world.raycast(vec(0, 8), vec(1e6, 0), () => ++asked > 0).position).toEqual(vec(16, 8));
  expect(asked).toBeLessThan(10);
});

test('rays and queries see the triangle, and only a solid can be one', () => {
  const world = new World();
  const ramp = world.addSolid(RAMP);
  expect(world.raycast(vec(20, -4), vec(0, 32))).toEqual({
    time: 0.5,
    normal: vec(-Math.SQRT1_2, -Math.SQRT1_2),
    position: vec(20, 12),
    other: ramp,
  });
  expect(world.raycast(vec(10, 10), vec(12, -12))).toBeNull();
  expect([world.query(box(16, 0, 8, 8)), world.query(box(17, 0, 8, 8))]).toEqual([[], [ramp]]);
  expect(() => world.addActor(RAMP)).toThrow('only a solid can be a ramp');
  expect(() => world.addSensor(RAMP)).toThrow('only a solid can be a ramp');
  expect(() => world.place(ramp, box(0, 0, 0, 4))).toThrow('box.w must be above 0');
  expect(() => new World({ up: 'y' })).toThrow('up must be -y, +y or none');
});

test('with y up, an actor that stands still keeps the very y that it was given', () => {
  const d = dice(31);
  for (let i = 0; i < 500; i++) {
    const world = new World({ up: '+y' });
    const [base, thick] = [d.number(-9, 9), d.number(0.1, 3)];
    world.addSolid(box(0, base, 9, thick));
    // The same top, as a level's author would type it.
    const y = Number((base + thick).toFixed(1));
    const actor = world.addActor(box(1, y, 1, 3.3));
    expect(world.walk(actor, vec(0, -1)).position).toEqual(vec(1, y + 0));
  }
});

test('on whole numbers a world with y up is the mirror image of the usual one', () => {
  const d = dice(61);
  for (let i = 0; i < 3000; i++) {
    const { box: start, v, solids } = heap(d, 1);
    const cut = solids.map((solid) =>
      d.int(0, 3) ? solid : { ...box(solid.x, solid.y, 2, 2), cutCorner: d.pick(CORNERS) },
    );
    const u = vec(d.int(-3, 3), d.int(-3, 3));
    const [usual, upturned] = [1, -1].map((sign) => {
      const flip = (b) => ({ ...b, y: sign > 0 ? b.y : -(b.y + b.h) });
      const turn = ({ x, y }) => vec(x, sign * y + 0);
      const world = new World({ up: sign > 0 ? '-y' : '+y' });
      const bodies = cut.map((solid) => world.addSolid(flip(solid)));
      const actor = world.addActor(flip(start));
      const told = (contact) => contact && [bodies.indexOf(contact.other), turn(contact.normal)];
      const where = () => [actor.x, flip(actor).y].map((n) => Math.round(n * 1e9) + 0);
      const said = [told(world.raycast(turn(start), turn(v)))];
      said.push(world.move(actor, turn(v)).contacts.map(told), where());
      said.push(world.moveSolid(bodies[0], turn(u)).crushed.length, where());
      said.push(told(world.walk(actor, turn(u), { step: 1, snap: 1, nudge: 1 }).floor), where());
      return said;
    });
    expect(upturned).toEqual(usual);
  }
});

test.each([
  ['kind', 'sensor'],
  ['oneWay', 'top'],
  ['cutCorner', 'top-left'],
])("assigning to a body's %s throws, since it could have no effect", (name, value) => {
  const wall = new World().addSolid(box(0, 0, 4, 4));
  expect(() => (wall[name] = value)).toThrow(TypeError);
});

test('with y up, a walker that is a last digit into its floor is set flush as it walks', () => {
  const world = new World({ up: '+y' });
  const floor = world.addSolid(box(-1, -2, 1, 0.8));
  const actor = world.addActor(box(-0.8, -1.2000000000000002, 0.3, 0.1 * 3));
  world.walk(actor, vec(0.1, -0.2));
  expect(actor.y).toBe(floor.y + floor.h);
});

test('with y up, a box rests on the higher of two floors that differ by a last digit', () => {
  const world = new World({ up: '+y' });
  world.addSolid(box(0, -0.4, 0.6, 0.5));
  world.addSolid(box(0.6, 0, 1, 0.1));
  const actor = world.addActor(box(0.5, 0.3, 0.4, 0.1));
  world.move(actor, vec(0, -0.4));
  expect(actor.y).toBe(0.1);
});
