// What a game imports: the functions above, once its slips are ruled out.
// Each slip here would otherwise end in a silent fall through the floor.
import type { AABB, Circle, Gait, Kinds, Solid, Tiles, Vec2 } from './swept';
import { carry, crossed, move, moveBall, onGround } from './swept';
import { raycast, tilesNear, walk } from './swept';

const FACES = ['top', 'bottom', 'left', 'right'];
const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const KINDS = ['empty', 'wall', 'ledge', ...CORNERS];
const OPTIONS = ['step', 'snap', 'nudge', 'steepest'];

function refuse(rule: string, got: unknown): never {
  // JSON would show a NaN as null.
  const text = JSON.stringify(got, (_, part: unknown) =>
    typeof part === 'number' && !Number.isFinite(part) ? `${part}` : part,
  );
  throw new RangeError(`${rule}; got ${text}`);
}

function checkVec(v: Vec2): void {
  if (!Number.isFinite(v?.x) || !Number.isFinite(v.y))
    refuse('a move or a point needs finite numbers called x and y', v);
}

function checkSolid(solid: Solid): void {
  const { x, y, w, h, oneWay, cutCorner } = solid;
  // A string among the four makes their sum a string.
  if (!Number.isFinite(x + y + w + h))
    refuse('a box needs finite numbers called x, y, w and h', solid);
  if (w < 0 || h < 0) refuse('w and h must be 0 or more', solid);
  if (oneWay !== undefined && !FACES.includes(oneWay))
    refuse("oneWay must name the face that blocks, such as 'top'", oneWay);
  if (cutCorner === undefined) return;
  if (!CORNERS.includes(cutCorner))
    refuse(`cutCorner must be one of ${CORNERS.join(', ')}`, cutCorner);
  if (w === 0 || h === 0) refuse('a ramp needs a size', solid);
  if (oneWay !== undefined && !cutCorner.startsWith('top'))
    refuse('a sloped ceiling cannot be oneWay', solid);
  if (oneWay !== undefined && oneWay !== 'top')
    refuse("a ramp's oneWay can only be 'top'", oneWay);
}

function checkSolids(solids: readonly Solid[]): void {
  if (!Array.isArray(solids)) refuse('solids must be an array', solids);
  for (const solid of solids) checkSolid(solid);
}

function checkMover(box: AABB): void {
  const { x, y, w, h } = box;
  if (Number.isFinite(x + y + w + h) && w > 0 && h > 0) return;
  checkSolid(box);
  refuse("a mover's w and h must be above 0 (for a point, use raycast)", box);
}

function checkBall(ball: Circle): void {
  if (!Number.isFinite(ball.x + ball.y + ball.r) || ball.r <= 0)
    refuse('a ball needs a finite x, y and r, with r above 0', ball);
}

function checkGait(gait: Partial<Gait>): void {
  for (const [name, length = 0] of Object.entries(gait)) {
    if (!OPTIONS.includes(name))
      refuse(`walk's options are ${OPTIONS.join(', ')}`, name);
    if (typeof length !== 'number' || !(length >= 0))
      refuse(`${name} must be a number, 0 or more`, length);
  }
}

function checkMap(tiles: Tiles, size: number, kinds?: Kinds): void {
  if (typeof tiles === 'string' || typeof tiles[0] === 'number')
    refuse('tiles must be an array of rows, as tiles[row][column]', tiles[0]);
  if (!Number.isFinite(size) || size <= 0)
    refuse("a tile's size must be a number above 0", size);
  if (kinds === undefined) return;
  for (const cell in kinds) {
    if (!KINDS.includes(kinds[cell]!))
      refuse(`a kind must be one of ${KINDS.join(', ')}`, kinds[cell]);
  }
}

const checkedMove: typeof move = (box, v, solids) => {
  checkMover(box);
  checkVec(v);
  checkSolids(solids);
  return move(box, v, solids);
};

const checkedWalk: typeof walk = (box, v, solids, gait = {}) => {
  checkMover(box);
  checkVec(v);
  checkSolids(solids);
  checkGait(gait);
  return walk(box, v, solids, gait);
};

const checkedCarry: typeof carry = (box, lift, v, solids) => {
  checkMover(box);
  checkSolid(lift);
  checkVec(v);
  checkSolids(solids);
  return carry(box, lift, v, solids);
};

const checkedMoveBall: typeof moveBall = (ball, v, solids, slides) => {
  checkBall(ball);
  checkVec(v);
  checkSolids(solids);
  return moveBall(ball, v, solids, slides);
};

const checkedRaycast: typeof raycast = (p, v, solids) => {
  checkVec(p);
  checkVec(v);
  checkSolids(solids);
  return raycast(p, v, solids);
};

const checkedOnGround: typeof onGround = (box, solids) => {
  checkMover(box);
  checkSolids(solids);
  return onGround(box, solids);
};

const checkedCrossed: typeof crossed = (result, things) => {
  checkSolids(things);
  return crossed(result, things);
};

const checkedTilesNear: typeof tilesNear = (
  tiles,
  size,
  box,
  v,
  kinds,
  others = [],
) => {
  checkMap(tiles, size, kinds);
  checkMover(box);
  checkVec(v);
  checkSolids(others);
  const near = tilesNear(tiles, size, box, v, kinds, others);
  for (let i = 0; i < near.length - others.length; i++) {
    const { x, y } = near[i]!;
    const cell = tiles[Math.round(y / size)]![Math.round(x / size)]!;
    if (typeof cell !== 'number' && kinds?.[cell] === undefined)
      refuse('a tile must be a number, or be listed in kinds', cell);
  }
  return near;
};

export {
  checkedCarry as carry,
  checkedCrossed as crossed,
  checkedMove as move,
  checkedMoveBall as moveBall,
  checkedOnGround as onGround,
  checkedRaycast as raycast,
  checkedTilesNear as tilesNear,
  checkedWalk as walk,
};
