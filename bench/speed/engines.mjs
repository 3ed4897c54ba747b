// Each engine, set up on a scene as its own docs say. `move(i, v)` slides one actor.
import bump from 'bump-ts';
import sweep from 'voxel-aabb-sweep';
import { World } from '../../lib/core/index.js';
import { TILE } from './scenes.mjs';
import * as file from './swept.js';

const edges = ({ x, y, w, h }) => ({ left: x, top: y, right: x + w, bottom: y + h });

/** The shape that voxel-aabb-sweep asks for. aabb-3d would round positions to 32 bits. */
class VoxelBox {
  constructor(base, max) {
    this.base = base;
    this.max = max;
  }

  translate(by) {
    for (let axis = 0; axis < 3; axis++) {
      this.base[axis] += by[axis];
      this.max[axis] += by[axis];
    }
  }
}

function inWorld({ map, actors }, move) {
  const world = new World();
  for (const tile of map.tiles) world.addSolid(tile);
  const bodies = actors.map((actor) => world.addActor(actor));
  return { world, move: (i, v) => move(world, bodies[i], v), edges: (i) => edges(bodies[i]) };
}

const GAIT = { step: 4, snap: 4 };

export const engines = {
  'world.move': (scene) => inWorld(scene, (world, actor, v) => world.move(actor, v)),

  'world.walk': (scene) => inWorld(scene, (world, actor, v) => world.walk(actor, v, GAIT)),

  'bump-ts, cells of 64': (scene) => engines['bump-ts'](scene, 64),

  // 64 is its default cell size. Here 32, which is ours, is quicker than that and than 16.
  'bump-ts'({ map, actors }, cellSize = 32) {
    const world = bump.default.newWorld(cellSize);
    map.tiles.forEach(({ x, y, w, h }, i) => world.add(`tile${i}`, x, y, w, h));
    const items = actors.map((actor, i) => ({ ...actor, id: `actor${i}` }));
    for (const { id, x, y, w, h } of items) world.add(id, x, y, w, h);
    // Actors pass through each other in the other two engines, so here too.
    const filter = (_, other) => other[0] === 't' && 'slide';
    function move(i, v) {
      const item = items[i];
      ({ x: item.x, y: item.y } = world.move(item.id, item.x + v.x, item.y + v.y, filter));
    }
    return { world, move, edges: (i) => edges(items[i]) };
  },

  // The file that readers take home, on the game's own array, as the loops of /code/ use it.
  'swept.js'({ map, actors }, near = file.tilesNear) {
    const line = (cell) => Array.from({ length: map.side }, (_, i) => cell(i));
    const tiles = line((row) => line((column) => Number(map.isWall(column, row))));
    const boxes = actors.map((actor) => ({ ...actor }));
    function move(i, v) {
      const box = boxes[i];
      const { position } = file.move(box, v, near(tiles, TILE, box, v));
      box.x = position.x;
      box.y = position.y;
    }
    return { move, edges: (i) => edges(boxes[i]) };
  },

  // Among walls alone, as here, a move needs no more margin than step 14's quarter of a pixel.
  'swept.js, tilesAround': (scene) =>
    engines['swept.js'](scene, (tiles, size, box, v) =>
      file.tilesAround(tiles, size, box, v, 0.25),
    ),

  // Its unit is one tile. 16 is a power of two, so the change of scale is exact.
  'voxel-aabb-sweep'({ map, actors }) {
    const boxes = actors.map(
      ({ x, y, w, h }) =>
        new VoxelBox([x / TILE, y / TILE, 0.25], [(x + w) / TILE, (y + h) / TILE, 0.75]),
    );
    const slide = (_distance, axis, _direction, left) => ((left[axis] = 0), false);
    return {
      move: (i, v) => sweep(map.isWall, boxes[i], [v.x / TILE, v.y / TILE, 0], slide),
      edges(i) {
        const [left, top, right, bottom] = [boxes[i].base, boxes[i].max].flatMap(([x, y]) => [
          x * TILE,
          y * TILE,
        ]);
        return { left, top, right, bottom };
      },
    };
  },
};
