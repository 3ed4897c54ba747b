import { at, carry, crossed, move, onGround } from '#code/swept';
import { shifted, tilesNear, towards } from '#code/swept';
import type { AABB, Move, Solid, Vec2 } from '#code/swept';

// Lengths are in pixels and times in frames, 60 to a second.
export const TILE = 16;
const RUN = 2;
const GRIP = 0.25;
const GRAVITY = 0.3125;
const JUMP = 5.5;
const DASH = 40;
const GRACE = 6;
const FASTEST_FALL = 6;

// # tile   - one-way ledge   o coin   ^ spikes   G goal
export const MAP = [
  '........................',
  '........................',
  '............o...........',
  '........................',
  '.G...o...............o..',
  '##########......####----',
  '........................',
  '....................----',
  '..........-------.......',
  '....................----',
  '.....................o..',
  '.............o.....#####',
  '.....o.............#####',
  '########^^^^^^^^^^^#####',
];
export const SCREEN = { x: 0, y: 0, w: 384, h: 224 };
export const START = { x: 12, y: 194, w: 10, h: 14 };
export const LIFT = { x: 128, y: 208, w: 48, h: 8 };
export const CRUSHER = { x: 64, y: 0, w: 32, h: 32 };
export const THIN_WALL = { x: 48, y: 176, w: 2, h: 32 };
export const WALLS = [
  THIN_WALL,
  // Unseen, just off the screen: left, right and above.
  { x: -64, y: 0, w: 64, h: 224 },
  { x: 384, y: 0, w: 64, h: 224 },
  { x: -64, y: -64, w: 512, h: 64 },
];

// The map as numbers: 1 for a tile, 2 for a ledge, and 0 for the rest.
const TILES = MAP.map((line) => [...line].map((c) => '#-'.indexOf(c) + 1));
const KINDS = { 2: 'ledge' } as const;

/** A copy of `shape` in each cell of the map that has this mark. */
export function marked(mark: string, shape: AABB): AABB[] {
  const boxes = [];
  for (const [row, line] of MAP.entries()) {
    for (const [column, found] of [...line].entries()) {
      const cell = { x: column * TILE, y: row * TILE };
      if (found === mark) boxes.push(shifted(shape, cell));
    }
  }
  return boxes;
}

export const COINS = marked('o', { x: 3, y: 3, w: 10, h: 10 });
export const SPIKES = marked('^', { x: 0, y: 10, w: 16, h: 6 });
export const FLAGS = marked('G', { x: 0, y: -16, w: 16, h: 32 });

export type Key = 'left' | 'right' | 'jump' | 'dash';
export type Keys = readonly Key[];

export interface Game {
  /** The file's own two. The figure swaps in ones with bugs. */
  swept: { move: typeof move; carry: typeof carry };
  lift: AABB;
  crusher: AABB;
  player: AABB;
  v: { x: number; y: number };
  /** -1 for left, 1 for right. */
  facing: number;
  /** How many frames ago each thing last happened. */
  since: { ground: number; jump: number; dash: number };
  canDash: boolean;
  /** The keys that were held in the frame before. */
  before: Keys;
  frame: number;
  coinsLeft: AABB[];
  deaths: number;
  won: boolean;
}

export function newGame(swept = { move, carry }): Game {
  return {
    swept,
    lift: LIFT,
    crusher: CRUSHER,
    player: START,
    v: { x: 0, y: 0 },
    facing: 1,
    since: { ground: 0, jump: Infinity, dash: Infinity },
    canDash: true,
    before: [],
    frame: 0,
    coinsLeft: COINS,
    deaths: 0,
    won: false,
  };
}

/** One frame. The same keys always give the same game. */
export function update(game: Game, keys: Keys): void {
  game.frame += 1;
  const crushed = moveMachines(game);
  steer(game, keys);
  const spiked = collect(game, movePlayer(game));
  if (crushed || spiked) {
    game.player = START;
    game.v = { x: 0, y: 0 };
    game.deaths += 1;
  }
}

/** Goes from 0 to 1 and back, with a rest at each end. */
function swing(frame: number, period: number): number {
  const away = Math.abs((frame % period) / period - 0.5);
  return Math.max(0, Math.min(1, 1.25 - 3 * away));
}

/** The tiles and walls that a move of the player by `v` could meet. */
function wallsNear(game: Game, v: Vec2, others = WALLS): Solid[] {
  return tilesNear(TILES, TILE, game.player, v, KINDS, others);
}

/** Carries or pushes the player. Returns whether that crushed it. */
function ride(game: Game, machine: AABB, v: Vec2): boolean {
  const result = game.swept.carry(game.player, machine, v, wallsNear(game, v));
  game.player = at(game.player, result.position.x, result.position.y);
  return result.crushed;
}

/** Returns whether the player was crushed. */
export function moveMachines(game: Game): boolean {
  const up = swing(Math.max(0, game.frame - 120), 360);
  const liftTo = { x: LIFT.x + 128 * up, y: LIFT.y - 32 * up };
  const crusherTo = { x: CRUSHER.x, y: 48 * swing(game.frame, 150) };
  const byLift = ride(game, game.lift, towards(game.lift, liftTo));
  const byCrusher = ride(game, game.crusher, towards(game.crusher, crusherTo));
  game.lift = at(LIFT, liftTo.x, liftTo.y);
  game.crusher = at(CRUSHER, crusherTo.x, crusherTo.y);
  return byLift || byCrusher;
}

/** The keys and gravity change the velocity. */
function steer(game: Game, keys: Keys): void {
  run(game, keys);
  jump(game, keys);
  dash(game, keys);
  game.v.y = Math.min(game.v.y + GRAVITY, FASTEST_FALL);
  game.before = keys;
}

function run(game: Game, keys: Keys): void {
  const v = game.v;
  let direction = 0;
  if (keys.includes('left')) direction -= 1;
  if (keys.includes('right')) direction += 1;
  if (direction !== 0) game.facing = direction;

  if (Math.abs(v.x) > RUN) {
    // A dash dies away by halves, down to a run.
    v.x = Math.sign(v.x) * Math.max(RUN, Math.abs(v.x) / 2);
  } else {
    const change = direction * RUN - v.x;
    v.x += Math.max(-GRIP, Math.min(GRIP, change));
  }
}

function jump(game: Game, keys: Keys): void {
  const since = game.since;
  const held = keys.includes('jump');
  since.ground += 1;
  since.jump += 1;
  if (held && !game.before.includes('jump')) since.jump = 0;

  // A jump may come a little late, or a little early.
  if (since.ground <= GRACE && since.jump <= GRACE) {
    game.v.y = -JUMP;
    // Use both up, so that one press is one jump.
    since.ground = Infinity;
    since.jump = Infinity;
  }
  // Letting go cuts the jump short. Up is negative.
  if (!held && game.v.y < -2) game.v.y = -2;
}

function dash(game: Game, keys: Keys): void {
  const since = game.since;
  const pressed = keys.includes('dash') && !game.before.includes('dash');
  since.dash += 1;
  if (pressed && game.canDash) {
    game.v.x = game.facing * DASH;
    since.dash = 0;
    game.canDash = false;
  }
  if (since.dash < 5) game.v.y = 0;
}

/** Moves the player once. */
function movePlayer(game: Game): Move {
  const solids = wallsNear(game, game.v, [...WALLS, game.lift, game.crusher]);
  const result = game.swept.move(game.player, game.v, solids);
  game.player = at(game.player, result.position.x, result.position.y);
  for (const contact of result.contacts) {
    if (contact.normal.x !== 0) game.v.x = 0;
    if (contact.normal.y !== 0) game.v.y = 0;
  }
  if (onGround(game.player, solids)) {
    game.since.ground = 0;
    if (game.since.dash > 12) game.canDash = true;
  }
  return result;
}

/** Takes the coins and the flag. Returns whether there were spikes. */
export function collect(game: Game, result: Move): boolean {
  const taken = crossed(result, game.coinsLeft);
  game.coinsLeft = game.coinsLeft.filter((coin) => !taken.includes(coin));
  if (crossed(result, FLAGS).length > 0) game.won = true;
  return crossed(result, SPIKES).length > 0;
}
