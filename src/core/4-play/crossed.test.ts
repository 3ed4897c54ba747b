import { expect, test } from 'bun:test';
import { box, vec } from '../../../tests/support/shapes.js';
import { move } from '../3-move/move.js';
import { moveBall } from './ball.js';
import { crossed } from './crossed.js';

test('a slide crosses what is on its bent path, and not what is on the straight one', () => {
  const [onPath, onChord] = [box(9, 9, 1, 1), box(15, 3, 1, 1)];
  const result = move(box(0, 0, 2, 2), vec(30, 40), [box(0, 10, 99, 1)]);
  expect(crossed(result, [onChord, onPath])).toEqual([onPath]);
});

test('a path still holds once the game has put its player at the end of it', () => {
  const [player, coin] = [{ x: 0, y: 0, w: 2, h: 2 }, box(10, 0, 1, 1)];
  const result = move(player, vec(30, 0), []);
  Object.assign(player, result.position);
  expect(crossed(result, [coin])).toEqual([coin]);
});

test('a ball crosses what its disc covers, and not the corners of its square', () => {
  const [within, corner, beyond] = [box(-4, -3, 2, 2), box(5, 4, 1, 1), box(8, 8, 1, 1)];
  const result = moveBall({ x: 0, y: 0, r: 5 }, vec(1, 0), []);
  expect(crossed(result, [within, corner, beyond])).toEqual([within]);
});
