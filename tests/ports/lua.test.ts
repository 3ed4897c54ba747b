// What is particular to swept.lua: each of a beginner's slips works, or is named.
import { afterAll, describe, expect, test } from 'bun:test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWithPorts } from './folder';
import { shell } from './shell';
import { chosenLanguages } from './toolchains';

const OUTCOMES = {
  'a fall': '(0, 8)',
  'a colon': 'write swept.move, with a dot',
  'two numbers for v': 'expected a table with x and y; got 0',
  'a list for v': 'x and y must be finite numbers; got { 1 = 0, 2 = 40 }',
  NaN: 'x and y must be finite numbers; got { x = 0, y = NaN }',
  'no size': 'w and h must be above 0 (for a point, use raycast)',
  'width and height': 'write w and h, not width and height',
  'text for a number': 'x and y must be finite numbers; got { h = 8, w = 8, x = 0, y = "16" }',
  'a negative size': 'w and h must not be below 0',
  oneWay: 'write one_way',
  'one_way top': '(0, 8)',
  'one_way left': 'one_way is true, for a top that blocks; got "left"',
  cutCorner: 'write cut_corner',
  'an unknown corner': 'such as "top-left"; got "top_left"',
  'a flat ramp': "a ramp's w and h must be above 0",
  'a one-way ceiling': 'a ceiling cannot be one-way',
  'one solid for a list': 'solids must be a list',
  'solids by name': 'solids must be a list',
  'a hole in solids': 'solids has a hole',
  'the mover among solids': '(0, 8)',
  'the lift among solids': '(2, 3)',
  'an unknown option': 'step, snap, nudge and steepest; got "steps"',
  'a negative option': '0 or more; got { step = -4 }',
  'radius for r': 'a ball needs an r above 0',
  // It meets the corner at x = -40000, with a normal of (-0.8, -0.6) and 140000 to go.
  'a ball in large integers': '(10400, -67200)',
  'a flat map': 'tiles must be a list of rows',
  'a map from 0': 'rows and columns count from 1',
  'no tile size': "a tile's size must be above 0",
  'rows of text': 'a tile must be a number, or be in kinds; got "."',
  'rows of text with kinds': '(0, 8)',
  'a map of booleans': '(0, 8)',
  'an unknown kind': 'got "solid"',
  'a floor in others': '(0, 8)',
  'the mover in others': '(0, 8)',
  'one solid for others': 'solids must be a list',
  'a hole in others': 'solids has a hole',
  'no size in others': 'w and h must be finite numbers',
  'an unknown corner in others': 'such as "top-left"; got "up"',
  tiles_around: '(0, 8)',
  'no margin': 'a margin must be a number, 0 or more; got nil',
  'two steps on tiles_near': '(16, 24)',
  'two steps on every tile': '(16, 24)',
  'under a lift': '(60, 48), stuck true',
  'the lift is last in the list': 'true',
  'coins after move': '1 found',
  'coins after walk': '1 found',
  'coins after carry': '1 found',
  'a walk after the last result was changed': '(8, 8)',
};

if (chosenLanguages().includes('lua')) {
  const folder = await folderWithPorts(join(import.meta.dir, 'lua'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('luacheck passes uses.lua', () => {
    expect(shell(folder, 'luacheck --no-color --std min uses.lua')).toContain('0 warnings');
  });

  describe.each(['luajit', 'lua5.4'])('swept.lua in %s', (lua) => {
    const lines = shell(folder, `${lua} uses.lua`).split('\n');
    test.each(Object.entries(OUTCOMES))('%s gives: %s', (name, expected) => {
      expect(lines.find((line) => line.startsWith(`${name}: `))).toContain(expected);
    });
  });
}
