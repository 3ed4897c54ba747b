// As faults.test.ts, for solids that move.
import { describe, expect, test } from 'bun:test';
import { expectInEveryView } from '../../tests/support/alike.js';
import { Level, onPlan, vectorIn } from '../../tests/support/level.js';
import { box, vec } from '../../tests/support/shapes.js';
import { World } from './index.js';

const DIRECTIONS = [
  [1, -1],
  [1, 0],
  [1, 1],
  [0, -1],
  [0, 1],
];

function ordersOf(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

describe('a stack', () => {
  test.each(DIRECTIONS)(
    'of two by two goes by (%d, %d) in any order of adding',
    (dx, dy) => {
      for (const corners of ordersOf([
        [0, 16],
        [16, 16],
        [0, 0],
        [16, 0],
      ])) {
        const plan = [[0, 32, 64, 8], ...corners.map(([x, y]) => [x, y, 16, 16, 'actor'])];
        expectInEveryView(
          (view) => {
            const { actors, crushed } = new Level(plan, view).lift([0], [dx, dy], true);
            return { actors, crushed };
          },
          { actors: corners.map(([x, y]) => [x + dx, y + dy]), crushed: [] },
        );
      }
    },
    30_000,
  );

  test('of 4,000 rises with its lift', () => {
    const crates = Array.from({ length: 4000 }, (_, i) => [0, -16 * (i + 1), 16, 16, 'actor']);
    const { actors, crushed } = new Level([[0, 0, 64, 8], ...crates]).lift([0], [1, -1], true);
    expect(actors).toEqual(crates.map(([x, y]) => [x + 1, y - 1]));
    expect(crushed).toEqual([]);
  }, 30_000);

  test('ten times as tall takes about ten times the work', () => {
    function questionsFor(count) {
      const crates = Array.from({ length: count }, (_, i) => [0, -16 * (i + 1), 16, 16, 'actor']);
      const { world, bodies } = new Level([[0, 0, 64, 8], ...crates]);
      let asked = 0;
      world.moveSolids([bodies[0]], vec(1, -1), { stack: true, react: () => void asked++ });
      return asked;
    }
    expect(questionsFor(400) / questionsFor(40)).toBeLessThan(20);
  });
});

test.each([1, 32, 1e6])(
  'one part meets what another pushes into its way, in cells of %d',
  (cellSize) => {
    const world = new World({ cellSize });
    const actor = world.addActor(box(0, 0, 4, 4));
    // The wall pushes it along x. The roof's own path never comes near where it starts.
    const parts = [box(-4, -400, 4, 404), box(0, -204, 4, 4)].map((part) => world.addSolid(part));
    world.moveSolids(parts, vec(300, 202));
    expect({ ...actor }).toMatchObject({ x: 300, y: 2 });
  },
);

describe('a platform of several parts', () => {
  const plan = [
    [0, 82, 10, 14, 'actor'],
    [0, 96, 96, 8],
    [32, 80, 16, 16, 'top-left'],
    [48, 80, 48, 16],
  ];

  describe.each([
    [0, -50],
    [0, 50],
    [70, -50],
  ])('that goes by (%d, %d) in 60 moves', (dx, dy) => {
    test.each([
      ['afterwards', 0, 60],
      ['on the way', 1, 0],
    ])(
      'can be climbed %s',
      (_, during, afterwards) => {
        expectInEveryView(
          (view) => {
            const level = new Level(plan, view);
            for (let i = 0; i < 60; i++) {
              level.lift([1, 2, 3], [dx / 60, dy / 60]);
              level.frames(1, during, 0.25);
            }
            return level.frames(30, afterwards / 30, 0.25).at(-1).position;
          },
          [60 + dx, 66 + dy],
        );
      },
      30_000,
    );
  });
});

describe('a rider across two solids that each get their own moveSolid', () => {
  const plan = [
    [12, 10, 8, 10, 'actor'],
    [0, 20, 16, 4],
    [16, 20, 16, 4],
  ];

  test.each(DIRECTIONS)('is carried once by (%d, %d)', (dx, dy) => {
    for (const order of [
      [1, 2],
      [2, 1],
    ]) {
      expectInEveryView(
        (view) => {
          const level = new Level(plan, view);
          for (let frame = 0; frame < 5; frame++) {
            for (const i of order) level.world.moveSolid(level.bodies[i], vectorIn(view, [dx, dy]));
            level.frames(1, 0, 0.25);
          }
          return level.at(0);
        },
        [12 + 5 * dx, 10 + 5 * dy],
      );
    }
  });

  test('is carried by the second once it has walked off the first', () => {
    expectInEveryView(
      (view) => {
        const level = new Level(plan, view);
        for (let frame = 0; frame < 10; frame++) {
          for (const i of [1, 2]) level.world.moveSolid(level.bodies[i], vectorIn(view, [3, 0]));
          level.frames(1, 1, 0.25);
        }
        return level.at(0);
      },
      [52, 10],
    );
  });

  test('is carried by the one that moves when the other never does', () => {
    for (const part of [1, 2]) {
      expectInEveryView((view) => new Level(plan, view).lift([part], [1, 0]).actors, [[13, 10]]);
    }
  });
});

describe('a sensor that a lift takes an actor across', () => {
  const crossings = (plan, v, stack) => (view) => {
    const level = new Level(plan, view);
    const { contacts } = level.world.moveSolids([level.bodies[0]], vectorIn(view, v), { stack });
    return contacts.map((contact) => ({
      ...level.contact(contact),
      actor: contact.actor.data,
      position: onPlan(view, contact.position, plan[contact.actor.data]),
    }));
  };
  const [rider, laser] = [
    [4, 10, 8, 10, 'actor'],
    [13, 0, 1, 20, 'sensor'],
  ];
  const crossing = { actor: 1, other: 2, time: 1 / 12, normal: [-1, 0], position: [5, 10] };

  test('is reported for a rider', () => {
    expectInEveryView(crossings([[0, 20, 32, 4], rider, laser], [12, 0]), [crossing]);
  });

  test('is reported for an actor that is pushed', () => {
    expectInEveryView(crossings([[0, 8, 4, 14], rider, laser], [12, 0]), [crossing]);
  });

  test('is reported once for the top of a stack', () => {
    const plan = [[0, 30, 32, 4], rider, laser, [4, 20, 8, 10, 'actor']];
    expectInEveryView(crossings(plan, [12, 0], true), [crossing]);
  });

  test('is not reported when the rider only comes to touch it', () => {
    expectInEveryView(crossings([[0, 20, 32, 4], rider, laser], [1, 0]), []);
  });
});

describe.each(['-y', '+y'])('assigning to a body, with up %s', (up) => {
  const down = up === '-y' ? 1 : -1;

  test.each([
    ['x', 200, vec(204, 0)],
    ['y', 500, vec(4, 500)],
    ['w', 300, vec(204, 0)],
  ])('takes effect for its %s', (field, value, over) => {
    const world = new World({ up });
    const lift = world.addSolid(box(0, 0, 32, 8));
    lift[field] = value;
    const actor = world.addActor(box(over.x, over.y - 30 * down, 8, 8));
    expect(world.walk(actor, vec(0, 60 * down)).floor?.other).toBe(lift);
    expect(actor.y).toBe(over.y - 8 * down);
    expect(world.query(box(over.x, over.y, 1, 1))).toEqual([lift]);
    expect({ ...lift }).toMatchObject({ ...box(0, 0, 32, 8), [field]: value, kind: 'solid' });
  });

  test('leaves nothing behind, and moves an actor or a sensor too', () => {
    const world = new World({ up });
    const at = box(0, 0, 8, 8);
    const bodies = [world.addSolid(at), world.addActor(at), world.addSensor(at)];
    for (const body of bodies) body.x += 200;
    expect(world.query(at)).toEqual([]);
    expect(world.query(box(200, 0, 8, 8))).toEqual(bodies);
  });
});
