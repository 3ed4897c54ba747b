// What is particular to swept.gd: Godot's own types, the names of its classes, and slips.
import { afterAll, describe, expect, test } from 'bun:test';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWithPorts } from './folder';
import { shell } from './shell';
import { chosenLanguages } from './toolchains';

const POSITIONS = {
  'a fall': '(0, 8)',
  "Godot's types": '(0, 8)',
  'both types': '(4, 8)',
  'a ray': '(1, 16)',
  'true for a ledge': '(0, -40)',
  'the mover among solids': '(0, 8)',
  'the lift among solids': '(2, 3)',
  'rows of text with kinds': '(0, 8)',
  'a map from JSON': '(0, 8)',
  "a TileMap's numbers": '(0, 8)',
  tiles_around: '(0, 8)',
  'two steps on tiles': '(16, 24)',
  'two steps on a list': '(16, 24)',
  'stuck under a Box': '(60, 48)',
  'stuck under a Rect2': '(60, 48)',
  'last in the list is a Box': '(60, 48)',
  'last in the list is a Rect2': '(60, 48)',
  'the path of a move': '(0, 40)',
  'the path of a walk': '(0, 40)',
  'the path of a ride': '(0, 40)',
  'the path of a ball': '(0, 40)',
  'a coin after the position is stored': '(20, 2)',
  'a normal after one is changed': '(0, -1)',
};

const ERRORS = {
  'an array for v': 'expected a Vector2 or Swept.new_vec; got [0, 40]',
  NaN: 'x and y must be finite; got [0, nan]',
  'no size': 'w and h must be above 0 (for a point, use raycast)',
  'a dictionary': 'expected a Rect2 or a Swept.Box',
  'an endless solid': 'x, y, w and h must be finite; got [0, 16, inf, 8]',
  'a negative size': 'w and h must not be below 0',
  'an unknown corner': 'cut_corner must be such as Swept.Kind.TOP_LEFT',
  'a flat ramp': 'a ramp needs a size above 0',
  'a one-way ceiling': 'a ceiling cannot be one-way',
  'a negative option': 'step, snap, nudge and steepest must be 0 or more',
  'no radius': 'a ball needs a finite x and y, and an r above 0',
  'a flat map': 'tiles must be an array of rows',
  'no tile size': "a tile's size must be above 0",
  'rows of text': 'a tile must be a number, or be in kinds; got .',
  'an unknown kind': 'expected a Swept.Kind; got wall',
  'a negative size in others': 'w and h must not be below 0',
};

if (chosenLanguages().includes('gdscript')) {
  const folder = await folderWithPorts(join(import.meta.dir, 'gdscript'));
  afterAll(() => rmSync(folder, { recursive: true }));

  describe('swept.gd', () => {
    const printed = shell(folder, 'godot3-server --script uses.gd 2>&1');
    const uses = new Map(
      Array.from(
        printed.matchAll(/([^]*?)^([\w' -]+): (\(-?\d+, -?\d+\))$/gm),
        ([, errors, name, position]) => [name, { errors, position }],
      ),
    );

    test('Godot finds no fault in the script itself', () => {
      expect(printed).not.toContain('SCRIPT ERROR');
    });

    test.each(Object.entries(POSITIONS))('%s ends at %s', (name, position) => {
      expect(uses.get(name)).toEqual({ errors: expect.not.stringContaining('Swept:'), position });
    });

    test.each(Object.entries(ERRORS))('%s reports: %s', (name, message) => {
      expect(uses.get(name)?.errors).toContain(`Swept: ${message}`);
    });

    test("only Box could clash with a game's own class", () => {
      const names = readFileSync(join(folder, 'swept.gd'), 'utf8').match(/(?<=^class )\w+/gm)!;
      expect(names.filter((name) => !name.startsWith('Swept'))).toEqual(['Box']);
    });
  });
}
