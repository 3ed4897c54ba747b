import { overlaps, type AABB, type Vec2 } from '#core';
import { waysOut } from '#core/1-box/pairs';
import { defineExercise } from '#runner/exercise';
import { anyBox, box, vec } from '#runner/shapes';
import { pushOut } from './solution';

const B = box(5, 3, 6, 4);
const [UP, LEFT, RIGHT, DOWN] = [0, 1, 2, 3];

const length = ({ x, y }: Vec2) => Math.hypot(x, y);

/** The least of some ways out by `measure`. The earlier in `order` wins a tie. */
function least(a: AABB, b: AABB, order: number[], measure = length): Vec2 {
  const ways = waysOut(a, b);
  return order.map((i) => ways[i]!).reduce((p, q) => (measure(q) < measure(p) ? q : p));
}

/** An attempt that gets the `null` right, and then does something else with the true push. */
const spoilt = (spoil: (a: AABB, b: AABB, push: Vec2) => Vec2) => (a: AABB, b: AABB) =>
  overlaps(a, b) ? spoil(a, b, pushOut(a, b)!) : null;

export default defineExercise({
  name: 'pushOut',
  file: 'push.ts',
  parameters: ['a', 'b'],
  solution: pushOut,
  checks: {
    'A box in the left side goes left': [box(4.5, 3.5, 2, 3), B],
    'A box in the right side goes right': [box(10, 4, 2, 2), B],
    'A box in the top goes up': [box(7, 2, 3, 2), B],
    'A box in the bottom goes down': [box(6, 6.5, 3, 2), B],
    'A box wholly inside goes all the way out': [box(8.5, 4, 2, 2), box(5, 2, 6, 6)],
    'Boxes that are apart need no push': [box(1, 1, 2, 2), B],
    'Nor do boxes that only touch': [box(3, 3.5, 2, 2), B],
    'In a tie, up beats left': [box(4, 2, 2, 2), B],
    'In a tie, left beats right': [box(7, 4, 2, 2), box(7.5, 1, 1, 8)],
    'In a tie, right beats down': [box(10, 6, 2, 2), B],
  },
  random: (dice) => [anyBox(dice), anyBox(dice)],
  mistakes: [
    {
      hint: 'Your push points the wrong way: it would take b out of a. Check the order of each subtraction.',
      attempts: [spoilt((_a, _b, { x, y }) => vec(-x, -y))],
    },
    {
      hint: 'You return where a ends up. The push is how far it must move to get there.',
      attempts: [spoilt((a, _, { x, y }) => vec(a.x + x, a.y + y))],
    },
    {
      hint: 'You push on both axes. How many must be cleared to end an overlap?',
      attempts: [spoilt((a, b) => vec(least(a, b, [LEFT, RIGHT]).x, least(a, b, [UP, DOWN]).y))],
    },
    {
      hint: 'You compare the pushes with their signs, so the most negative wins. Compare their lengths.',
      attempts: [spoilt((a, b) => least(a, b, [UP, LEFT, RIGHT, DOWN], ({ x, y }) => x + y))],
    },
    {
      hint: 'Your push is as short as it can be, but a tie goes the wrong way. Which should win?',
      attempts: [
        [LEFT, RIGHT, UP, DOWN],
        [UP, DOWN, LEFT, RIGHT],
        [DOWN, RIGHT, LEFT, UP],
      ].map((order) => spoilt((a, b) => least(a, b, order))),
    },
    {
      hint: 'You return a push for boxes that do not overlap. Ask that first.',
      attempts: [
        (a, b) => least(a, b, [UP, LEFT, RIGHT, DOWN]),
        (a, b) => pushOut(a, b) ?? vec(0, 0),
      ],
    },
  ],
});
