import { expect, test } from 'bun:test';
import { dice, heap, OFFSETS } from '../../tests/support/move-scenes';
import { box, vec } from '../../tests/support/shapes';
import * as engine from '#core';
import * as file from './swept';

const told = ({ position, contacts, stuck }: file.Move) => ({
  position: vec(position.x + 0, position.y + 0),
  contacts: contacts.map(({ time, normal, other }) => ({ time, normal, other })),
  stuck,
});

test("the file's move gives the engine's positions and contacts", () => {
  const d = dice(21);
  let contacts = 0;
  for (let i = 0; i < 20_000; i++) {
    const { box: start, v, solids } = heap(d, d.pick([1, 3, 10]), d.pick(OFFSETS));
    const right = told(engine.move(start, v, solids));
    expect(told(file.move(start, v, solids))).toEqual(right);
    contacts += right.contacts.length;
  }
  expect(contacts).toBeGreaterThan(5000);
});

function wholeMap(tiles: number[][], size: number) {
  return tiles.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile ? [box(x * size, y * size, size, size)] : [])),
  );
}

test('a move on tilesNear is the move on the whole map, in it and outside it', () => {
  const d = dice(22);
  let [buried, free] = [0, 0];
  for (let i = 0; i < 8000; i++) {
    const size = d.pick([1, 16, 0.1, 2.5]);
    const tiles = Array.from({ length: 8 }, () =>
      Array.from({ length: d.int(6, 8) }, () => Number(d.int(0, 3) === 0)),
    );
    const per = d.pick([1, 2, 10]);
    const part = (min: number, max: number) => d.number(min, max, per) * size;
    const start = box(part(-3, 10), part(-3, 10), part(0.3, 2), part(0.3, 2));
    const v = vec(part(-4, 4), part(-4, 4));
    const whole = wholeMap(tiles, size);
    if (file.isBuried(start, whole)) buried++;
    else {
      // Step 14's advice for a crowd: a quarter of a pixel, with tiles of 16.
      const few = file.tilesAround(tiles, size, start, v, size / 64);
      expect(file.move(start, v, few)).toEqual(file.move(start, v, whole));
      free++;
    }
    expect(file.move(start, v, file.tilesNear(tiles, size, start, v))).toEqual(
      file.move(start, v, whole),
    );
  }
  expect(Math.min(buried, free)).toBeGreaterThan(1000);
});

const KINDS = {
  2: 'ledge',
  3: 'top-left',
  4: 'top-right',
  5: 'bottom-left',
  6: 'bottom-right',
} as const;
const everyTile = (tiles: number[][]) =>
  file.tilesAround(tiles, 16, box(0, 0, 0, 0), vec(0, 0), Infinity, KINDS);

test('a walk on tilesNear is the walk on the whole map, with a lift in the list too', () => {
  const d = dice(24);
  const gait = { step: 16, snap: 16, nudge: 16 };
  let stepped = 0;
  for (let i = 0; i < 4000; i++) {
    const pool = d.pick([
      [0, 0, 0, 1, 2, 2],
      [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6],
    ]);
    const tiles = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => d.pick(pool)));
    const [w, h, most] = [d.pick([8, 16, 17]), d.pick([8, 16, 20]), d.pick([2, 5, 40])];
    const start = box(64 + d.pick([0, -1, 1, -w - 1]), 80 - h - d.pick([0, 0, 5]), w, h);
    const v = vec(d.int(-most, most), d.pick([1, d.int(-most, most)]));
    // The box stands on the lift, or is in it.
    const lift = box(start.x - d.pick([1, 20]), start.y + h - d.pick([0, 0, h]), 40, 4);
    const whole = file.walk(start, v, [...everyTile(tiles), lift], gait);
    const near = file.tilesNear(tiles, 16, start, v, KINDS, [lift]);
    expect(told(file.walk(start, v, near, gait))).toEqual(told(whole));
    stepped += Number(Math.abs(whole.position.y - start.y) > Math.abs(v.x) + Math.abs(v.y));
  }
  expect(stepped).toBeGreaterThan(200);
});

test('a walker that steps onto a ledge, and at once onto a wall, sees the roof over that', () => {
  const tiles = [
    [0, 1, 0],
    [0, 0, 1],
    [0, 2, 0],
    [1, 0, 0],
  ];
  const [start, v] = [box(15, 40, 16, 8), vec(2, 1)];
  const near = file.tilesNear(tiles, 16, start, v, KINDS);
  expect(file.walk(start, v, near, { step: 16 }).position).toEqual(vec(16, 24));
});

test('a player under a lift that came down is not put into a wall out of sight', () => {
  const tiles = [...Array(4).fill([1, 1, 1, 0, 0, 0, 0, 1]), Array(8).fill(1)];
  const [start, v, lift] = [box(60, 48, 12, 16), vec(0, 0.3), box(48, 40.2, 48, 8)];
  const { position, stuck } = file.walk(start, v, file.tilesNear(tiles, 16, start, v, {}, [lift]));
  expect({ position, stuck }).toEqual({ position: vec(60, 48), stuck: true });
});

test('a game may change a normal that it was given', () => {
  const fall = () => file.walk(box(0, 0, 2, 2), vec(0, 9), [box(0, 5, 9, 1)]);
  const { contacts, floor } = fall();
  for (const { normal } of [...contacts, floor!]) Object.assign(normal, { y: 7 });
  expect(fall().floor!.normal).toEqual(vec(0, -1));
});

test('a box sunk in a tiled floor comes out on top of it, not in the next tile', () => {
  const [start, still] = [box(19, -2, 12, 16), vec(0, 0)];
  const near = file.tilesNear([[1, 1, 1, 1]], 16, start, still);
  expect(file.move(start, still, near).position).toEqual(vec(19, -16));
});

test('a box that has run off a floor has touched it, and is not on the ground', () => {
  const floor = [box(0, 10, 10, 10)];
  const { position, contacts } = file.move(box(0, 0, 10, 10), vec(40, 1), floor);
  expect(contacts).toHaveLength(1);
  expect(file.onGround(box(0, 0, 10, 10), floor)).toBe(true);
  expect(file.onGround(box(position.x, position.y, 10, 10), floor)).toBe(false);
});

test('a box is on the ground after every landing, however it rounds', () => {
  const d = dice(23);
  for (let i = 0; i < 5000; i++) {
    const floor = [box(-9, d.number(-2, 5), 18, 1)];
    const start = box(0, d.number(-12, -6), 1, d.number(0.1, 3));
    const { position } = file.move(start, vec(0, 30), floor);
    expect(file.onGround({ ...start, ...position }, floor)).toBe(true);
  }
});
