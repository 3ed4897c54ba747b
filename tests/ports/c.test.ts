// What is particular to swept.h: a beginner's slips, and its fixed limits.
import { afterAll, expect, setDefaultTimeout, test } from 'bun:test';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWithPorts } from './folder';
import { shell } from './shell';
import { chosenLanguages } from './toolchains';

setDefaultTimeout(300_000);

const SCENE = `
  SweptBox box = swept_box(0, 0, 10, 10);
  SweptVec v = {0, 30};
  SweptBox solids[64] = {{-50, 20, 100, 10}};
  SweptGait gait = {0};
  SweptCircle ball = {5, 5, 5};
  int cells[64] = {0, -1, 2, 1};
  SweptTiles tiles = {cells, 4, 1};
  SweptKind kinds[] = {{-1, SWEPT_TILE_EMPTY}, {2, SWEPT_TILE_TOP_LEFT}};
  SweptMove m;`;
const MOVE = 'swept_move(box, v, solids, 1);';
const WALK = 'swept_walk(box, v, solids, 1, gait);';
const NEAR = 'swept_tiles_near(tiles, 16, box, v, solids);';

/** Each slip, and the words that must name it. */
const SLIPS: [code: string, message: string][] = [
  [`v.y = NAN; ${MOVE}`, 'v has a NaN'],
  [`box.x = INFINITY; ${MOVE}`, 'the position has a NaN or an infinity'],
  [`box.w = 0; ${MOVE}`, 'the mover needs a finite size above 0'],
  ['box.h = 0; swept_on_ground(box, solids, 1);', 'the mover needs'],
  ['ball.r = 0; swept_move_ball(ball, v, solids, 1, false);', 'the mover needs'],
  [`solids[0].y = NAN; ${MOVE}`, 'a solid has a NaN'],
  [`solids[0].h = -10; ${WALK}`, 'a solid has a w or h below 0'],
  [`solids[0].cut_corner = (SweptCut)77; ${MOVE}`, 'cut_corner is not set'],
  [`solids[0] = swept_ramp(0, 0, 0, 5, SWEPT_CUT_TOP_LEFT); ${MOVE}`, 'a ramp needs'],
  [
    `solids[0].one_way = true; solids[0].cut_corner = SWEPT_CUT_BOTTOM_LEFT; ${MOVE}`,
    'cannot be one_way',
  ],
  ['swept_move(box, v, solids, -1);', 'count of solids is below 0'],
  ['swept_raycast(v, v, NULL, 1);', 'solids is NULL'],
  [`gait.step = -4; ${WALK}`, 'step, snap and nudge'],
  [`gait.steepest = NAN; ${WALK}`, 'steepest'],
  ['swept_carry(box, &solids[0], v, solids, 1);', 'must leave the lift out'],
  ['swept_carry(box, NULL, v, solids, 1);', 'the lift is NULL'],
  ['swept_tiles_near(tiles, 0, box, v, solids);', 'the size of a tile'],
  ['swept_tiles_near(tiles, NAN, box, v, solids);', 'the size of a tile'],
  [`v.x = NAN; ${NEAR}`, 'v has a NaN'],
  [`box.w = NAN; ${NEAR}`, 'a NaN'],
  [`tiles.cells = NULL; ${NEAR}`, 'cells is NULL'],
  [`tiles.kinds = kinds; ${NEAR}`, 'kinds and kind_count'],
  [`box.h = -1; tiles.others = &box; tiles.other_count = 1; ${NEAR}`, 'a solid has a w or h'],
  [`tiles.other_count = 1; ${NEAR}`, 'is NULL, but count is not 0'],
  [`tiles.others = solids; tiles.other_count = 1; ${NEAR}`, 'must be two arrays'],
  // The limits, which the program sets low.
  [
    `m = swept_move_ball(ball, swept_vec(400, 0), (SweptBox[]){{-9, 0, 9, 9}, {20, 0, 9, 9}}, 2, false);
     swept_crossed(&m, box);`,
    'raise SWEPT_MAX_LEGS',
  ],
  [`solids[0] = swept_box(4, 4, 2, 2); ${MOVE}`, 'raise SWEPT_MAX_PLACES'],
  [
    'solids[1] = swept_box(10, -50, 5, 100); box.y = 10; v.x = 5; swept_move(box, v, solids, 2);',
    'raise SWEPT_MAX_FACES',
  ],
];
const LOW_LIMITS = '-DSWEPT_MAX_LEGS=4 -DSWEPT_MAX_PLACES=2 -DSWEPT_MAX_FACES=1';

/** What must work, and what it prints. */
const USES: Record<string, [code: string, printed: string]> = {
  'no solids may be NULL': ['printf("%g", swept_move(box, v, NULL, 0).position.y);', '30'],
  'a gait of zeros walks up 45 degrees': [
    `solids[0] = swept_ramp(0, 0, 20, 20, SWEPT_CUT_TOP_LEFT);
     m = swept_walk(swept_box(0, 0, 10, 10), swept_vec(4, 1), solids, 1, gait);
     printf("%g %g %d", m.position.x, m.position.y, m.floor.other == solids);`,
    '4 -4 1',
  ],
  'a kind can make -1 empty': [
    `tiles.kinds = kinds; tiles.kind_count = 2; box.x = 16; int count = ${NEAR}
     printf("%d %g %d", count, solids[0].x, solids[0].cut_corner == SWEPT_CUT_TOP_LEFT);`,
    '2 32 1',
  ],
  'a walker that steps onto a ledge, and at once onto a wall, sees the roof over that': [
    `SweptKind ledge = {2, SWEPT_TILE_LEDGE};
     SweptTiles map = {(int[]){0, 1, 0, 0, 0, 1, 0, 2, 0, 1, 0, 0}, 3, 4, &ledge, 1};
     box = swept_box(15, 40, 16, 8); v = swept_vec(2, 1); gait.step = 16;
     m = swept_walk(box, v, solids, swept_tiles_near(map, 16, box, v, solids), gait);
     printf("%g %g, ", m.position.x, m.position.y);
     m = swept_walk(box, v, solids, swept_tiles_around(map, 16, box, v, 99, solids), gait);
     printf("%g %g", m.position.x, m.position.y);`,
    '16 24, 16 24',
  ],
  'a player under a lift that came down is not put into a wall out of sight': [
    `for (int i = 0; i < 40; i++) cells[i] = i >= 32 || i % 8 < 3 || i % 8 == 7;
     SweptBox lift = swept_box(48, 40.2, 48, 8);
     SweptTiles map = {cells, 8, 5, .others = &lift, .other_count = 1};
     box = swept_box(60, 48, 12, 16); v = swept_vec(0, 0.3);
     int count = swept_tiles_near(map, 16, box, v, solids);
     m = swept_walk(box, v, solids, count, gait);
     printf("%g %g %d %g", m.position.x, m.position.y, m.stuck, solids[count - 1].y);`,
    '60 48 1 40.2',
  ],
  'a coin is crossed after the game has stored the new position, and changed the result': [
    `m = ${MOVE}
     box.y = m.position.y; m.position.x = 99; m.contacts[0].normal.y = 7;
     printf("%d %g", swept_crossed(&m, swept_box(2, 2, 2, 2)),
            swept_move(box, v, solids, 1).contacts[0].normal.y);`,
    '1 -1',
  ],
  'a lift may be last in the array, past the count': [
    `box.y = 10; m = swept_carry(box, &solids[0], swept_vec(3, -2), solids, 0);
     printf("%g %g %d %d", m.position.x, m.position.y, m.crushed, m.stuck);`,
    '3 8 0 0',
  ],
  'contacts that do not fit are counted, and the position is right': [
    `for (int i = 0; i < 40; i++) solids[i] = swept_box(i, 1, 1, 1);
     solids[40] = swept_box(41, -9, 1, 20);
     m = swept_move(swept_box(0, 0, 40, 1), swept_vec(5, 5), solids, 41);
     printf("%g %g %d %d", m.position.x, m.position.y, m.contact_count, m.contacts_left_out);`,
    '1 0 32 9',
  ],
};

if (chosenLanguages().includes('c')) {
  const folder = await folderWithPorts('tests/ports/drivers');
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Builds a program that runs the piece of code whose index it is given. */
  const build = (name: string, pieces: string[], flags = '') => {
    const cases = pieces.map((code, i) => `if (which == ${i}) { ${code} }`).join('\n');
    const main = `int main(int argc, char **argv) { int which = atoi(argv[1]); ${SCENE} ${cases} }`;
    writeFileSync(join(folder, `${name}.c`), `#include "swept.h"\n${main}`);
    const checked = '-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all';
    shell(folder, `gcc -std=c99 -ffp-contract=off ${checked} ${flags} ${name}.c -lm -o ${name}`);
  };
  const slips = SLIPS.map(([code]) => code);
  const uses = Object.entries(USES);
  build('stops', slips, `${LOW_LIMITS} -DNDEBUG`);
  build('logs', slips, `${LOW_LIMITS} '-DSWEPT_FAIL(message)=puts(message)'`);
  build(
    'uses',
    uses.map(([, [code]]) => code),
  );

  for (const [i, [, message]] of SLIPS.entries()) {
    test(`c: slip ${i + 1} stops with "${message}", or goes on safely if SWEPT_FAIL returns`, () => {
      const said = shell(folder, `ulimit -c 0; ./stops ${i} 2>&1; echo "exit $?"`);
      expect(said).toContain(message);
      expect(said).toContain('exit 134');
      expect(shell(folder, `./logs ${i}`)).toContain(message);
    });
  }

  for (const [i, [name, [, printed]]] of uses.entries()) {
    test(`c: ${name}`, () => {
      expect(shell(folder, `./uses ${i}`)).toBe(printed);
    });
  }

  test('c: -ffast-math is refused', () => {
    expect(() => shell(folder, 'gcc -ffast-math -E uses.c')).toThrow('take out -ffast-math');
  });
}
