// What is particular to Swept.cs: garbage, results that a game keeps, and a beginner's slips.
import { afterAll, beforeAll, describe, expect, test } from 'bun:test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWithPorts } from './folder';
import { shell } from './shell';
import { chosenLanguages } from './toolchains';

const OUTCOMES = {
  'Move at rest': '0',
  'Walk at rest': '0',
  'a crowd': '0',
  'everything, anywhere': '0',
  'kept results': '(28, 38) 2 True',
  'a refilled result': '(28, 37) 0 2 False',
  'coins after the player has moved': '1',
  'a changed result': '(28, 38) (0, -1)',
  threads: 'True',
  'a roof over two steps': '(16, 24) (16, 24)',
  'a player under a lift that came down': '(60, 48) True',
  'a List of crates': '2 True',
  "a margin of the game's own": 'Box(16, 48, 16, 16) Box(32, 48, 16, 16)',
  'NaN move': 'v must be finite, but is (0, NaN).',
  'NaN position': "The mover's position must be finite, but is (NaN, 0).",
  'no size': 'The mover needs a size above 0, but is Box(1, 2, 0, 0). For a point, use Raycast.',
  'no radius': 'A ball needs a radius above 0.',
  'NaN ray': "The ray's start must be finite, but is (NaN, 0).",
  'NaN solid': 'A solid must be finite: Box(0, NaN, 9, 9).',
  'negative solid': 'A solid cannot have a negative size: Box(0, 64, 128, -16).',
  'flat ramp': 'A ramp needs a width and a height: Box(0, 48, 128, 0).',
  'one-way ceiling': 'A sloped ceiling cannot be one-way: Box(0, 0, 9, 9).',
  'negative step': 'step, snap, nudge and steepest must be numbers, 0 or more.',
  'no tile size': 'A tile needs a size above 0.',
  'NaN on tiles': 'v must be finite, but is (NaN, 0).',
  'NaN margin': 'margin is NaN.',
  'no solids': 'null solids',
  'no result': 'null into',
  'no list': 'null into',
  'NaN crate': 'A solid must be finite: Box(0, NaN, 9, 9).',
  'one list for two': 'others and into must be two lists.',
  'lift among solids': '(30, 41)',
};

if (chosenLanguages().includes('csharp')) {
  describe('Swept.cs', () => {
    let folder: string;
    let lines: string[];
    const outcome = (name: string) =>
      lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);

    beforeAll(async () => {
      folder = await folderWithPorts(join(import.meta.dir, 'csharp'));
      const build = 'mcs -warn:4 -warnaserror -langversion:6 -out:uses.exe Swept.cs Uses.cs';
      lines = shell(folder, `${build} && mono uses.exe`).split('\n');
    }, 120_000);
    afterAll(() => rmSync(folder, { recursive: true }));

    test('the count of bytes sees a frame that makes new results', () => {
      expect(Number(outcome('new results'))).toBeGreaterThan(0);
    });

    test.each(Object.entries(OUTCOMES))('%s gives: %s', (name, expected) => {
      expect(outcome(name)).toBe(expected);
    });
  });
}
