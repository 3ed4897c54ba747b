// A beginner's slips, made with the JavaScript file as it is downloaded.
import { expect, test } from 'bun:test';
import { box, vec } from '../../tests/support/shapes';
import { takeHomeJavaScript } from './take-home';

const js = await import(URL.createObjectURL(new Blob([await takeHomeJavaScript()])));

const player = box(0, 0, 10, 10);
const fall = vec(0, 30);
const floor = box(-50, 20, 100, 10);
const ball = { x: 5, y: 5, r: 5 };

const AMONG = {
  move: (solids) => js.move(player, fall, solids),
  walk: (solids) => js.walk(player, fall, solids),
  carry: (solids) => js.carry(player, floor, fall, solids),
  moveBall: (solids) => js.moveBall(ball, fall, solids),
  raycast: (solids) => js.raycast(ball, fall, solids),
  tilesNear: (solids) => js.tilesNear([[0]], 16, player, fall, {}, solids),
  onGround: (solids) => js.onGround(player, solids),
  crossed: (solids) => js.crossed(js.move(player, fall, []), solids),
};

test.each(Object.keys(AMONG))('%s names what is wrong with a solid', (name) => {
  const slips = [
    [
      { x: -50, y: 20, width: 100, height: 10 },
      'called x, y, w and h; got {"x":-50,"y":20,"width"',
    ],
    [{ ...floor, y: NaN }, '"y":"NaN"'],
    [{ ...floor, y: '20' }, 'finite numbers'],
    [{ ...floor, h: -10 }, 'w and h must be 0 or more'],
    [{ ...floor, oneWay: true }, "oneWay must name the face that blocks, such as 'top'; got true"],
    [{ ...floor, cutCorner: 'topLeft' }, 'cutCorner must be one of top-left'],
    [{ ...floor, w: 0, cutCorner: 'top-left' }, 'a ramp needs a size'],
    [{ ...floor, cutCorner: 'bottom-left', oneWay: 'top' }, 'a sloped ceiling cannot be oneWay'],
    [{ ...floor, cutCorner: 'top-left', oneWay: 'left' }, "a ramp's oneWay can only be 'top'"],
  ];
  for (const [solid, message] of slips) expect(() => AMONG[name]([solid])).toThrow(message);
  expect(() => AMONG[name](new Set([floor]))).toThrow('solids must be an array');
  expect(() => AMONG[name]([floor])).not.toThrow();
});

test.each([
  ['x and y; got {"x":0,"y":"NaN"}', () => js.move(player, vec(0, NaN), [floor])],
  ['x and y; got [0,30]', () => js.walk(player, [0, 30], [floor])],
  ['for a point, use raycast', () => js.move(box(0, 0, 0, 0), fall, [floor])],
  ['called x, y, w and h', () => js.tilesNear([[1]], 16, { x: 0, y: 0, width: 9 }, fall)],
  ['with r above 0', () => js.moveBall({ x: 0, y: 0, radius: 5 }, fall, [floor])],
  ['got "stepHeight"', () => js.walk(player, fall, [floor], { stepHeight: 4 })],
  ['snap must be a number, 0 or more', () => js.walk(player, fall, [floor], { snap: -4 })],
  ['an array of rows', () => js.tilesNear([0, 0, 1, 1], 16, player, fall)],
  ['an array of rows', () => js.tilesNear('..\n##', 16, player, fall)],
  ["a tile's size", () => js.tilesNear([[1]], undefined, player, fall)],
  ['a kind must be one of', () => js.tilesNear([[1]], 16, player, fall, { 1: 'platform' })],
  ['listed in kinds; got "."', () => js.tilesNear(['..', '##'], 16, player, fall)],
  ['listed in kinds; got "0"', () => js.tilesNear([['0', '1']], 16, player, fall)],
])('a slip is named: %s', (message, slip) => {
  expect(slip).toThrow(message);
});

test('rows of strings work once each character has a kind', () => {
  const near = js.tilesNear(['..', '#-'], 16, player, fall, {
    '.': 'empty',
    '#': 'wall',
    '-': 'ledge',
  });
  expect(near).toEqual([box(0, 16, 16, 16), { ...box(16, 16, 16, 16), oneWay: 'top' }]);
});
