/* global gc */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { engines } from './engines.mjs';
import { faultsOf } from './faults.mjs';
import { LONG_PLAY } from './jobs.mjs';
import { race, turnsOf } from './race.mjs';
import { maze } from './scenes.mjs';

const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  options: { quick: flag, cpu: flag, profile: flag },
  allowPositionals: true,
});
const timing = { passes: values.quick ? 1 : 3, measure: values.cpu ? 'cpu' : 'clock' };

const round = (value) => Number(value.toPrecision(3));

function table(title, rows, describe) {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map((name, i) => [name, describe(i)])));
}

function bytesPerTile(name) {
  const scene = { ...maze(100_000), actors: [] };
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  // A first reading can make V8 re-box the scene's own numbers, which is no cost of the engine's.
  engines[name](scene);
  const before = heap();
  const engine = engines[name](scene);
  const after = heap();
  return engine.world ? Math.round((after - before) / scene.map.tiles.length) : 'keeps no tiles';
}

/** Where our engine's time goes, by function. What V8 has inlined counts for its caller. */
async function profile(contender) {
  const [shares] = await turnsOf(contender, { measure: 'profile', turns: 1 });
  console.log(`\nThe busiest functions of ${contender.engine}`);
  for (const [name, share] of shares.slice(0, 15))
    console.log(`${(100 * share).toFixed(1).padStart(6)}%  ${name}`);
}

/** Times frames of 1,000 moves, in a maze of `tiles` or along floors. Ratios are to the first. */
async function frames(title, ours, peers, tiles) {
  const rows = [...ours, ...peers];
  const contenders = rows.map((engine) => ({ job: 'frames', engine, tiles }));
  const times = await race(contenders, timing);
  table(title, rows, (i) => ({ 'ms a frame': round(times[i]), ratio: round(times[i] / times[0]) }));
  if (values.profile) for (const one of contenders.slice(0, ours.length)) await profile(one);
}

async function mazes(title, ours, peers) {
  for (const tiles of values.quick ? [10_000] : [10_000, 100_000])
    await frames(`${title}, among ${tiles.toLocaleString('en')} tiles`, ours, peers, tiles);
}

const BUMP = values.quick ? ['bump-ts'] : ['bump-ts', 'bump-ts, cells of 64'];
const FILE = ['swept.js, tilesAround', 'swept.js'];

const parts = {
  sliding: () => mazes('1,000 sliding actors', ['world.move'], BUMP),
  walking: () => frames('1,000 walking actors', ['world.move', 'world.walk'], ['bump-ts']),
  // The peer comes first, so that the ratios say how many times as long the file takes.
  file: () => mazes('1,000 actors on a plain tile array', ['voxel-aabb-sweep', ...FILE], []),

  async garbage() {
    const rows = ['world.move', 'swept.js', 'bump-ts'];
    const bytes = await race(
      [10_000, 0].flatMap((tiles) => rows.map((engine) => ({ job: 'frames', engine, tiles }))),
      { passes: 1, measure: 'bytes' },
    );
    table('Bytes of garbage a move', rows, (i) => ({
      sliding: round(bytes[i] / 1000),
      walking: round(bytes[rows.length + i] / 1000),
    }));
  },

  async pairs() {
    const rows = ['swept-aabb', 'bump-ts'];
    const times = await race(
      [40, 16].flatMap((spread) => rows.map((engine) => ({ job: 'pairs', engine, spread }))),
      timing,
    );
    table('One box against one box', ['sweptAABB', 'bump-ts detectCollision'], (i) => ({
      'ns, scattered': round(times[i] * 1e6),
      'ns, near': round(times[rows.length + i] * 1e6),
    }));
  },

  async lift() {
    const worlds = [0, 100_000].map((tiles) => ({ job: 'lift', tiles }));
    // A warm-up would be minutes of play, so the first figure is of a cold start.
    const first = await race(worlds, { ...timing, warmUp: 0, turns: 1 });
    const later = await race(
      worlds.map((world) => ({ ...world, played: LONG_PLAY })),
      timing,
    );
    table('One move of a lift', ['at first', 'after long play'], (i) => {
      const [empty, full] = [first, later][i];
      return {
        'µs, empty world': round(empty * 1000),
        'µs, 100,000 tiles': round(full * 1000),
        ratio: round(full / empty),
      };
    });
  },

  async ray() {
    const lengths = [16, 1e6];
    const times = await race(
      lengths.map((length) => ({ job: 'ray', length })),
      timing,
    );
    table(
      'A ray that the first tile blocks',
      lengths.map((length) => `${length} long`),
      (i) => ({
        µs: round(times[i] * 1000),
        ratio: round(times[i] / times[0]),
      }),
    );
  },

  faults() {
    const names = Object.keys(engines);
    table('Memory, and moves that go wrong', names, (i) => ({
      'bytes a tile': bytesPerTile(names[i]),
      ...faultsOf(engines[names[i]]),
    }));
  },
};

const known = Object.keys(parts);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`The bench has no part "${unknown}". Its parts are ${known.join(', ')}.`);
  process.exit(1);
}
const how = values.cpu ? 'in CPU time' : 'by the clock';
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${how}`);
for (const name of positionals.length > 0 ? positionals : known) await parts[name]();
