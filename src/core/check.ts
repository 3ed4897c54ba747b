import type { AABB, Circle, Reaction, Solid, Solids, Vec2 } from './types.js';

const NUMBER = 'a finite number';

/** Throws the one kind of error that the core has: what was expected, and what came. */
export function refuse(name: string, expected: string, got: unknown): never {
  const kindOf = typeof got === 'function' ? 'a function' : 'an object';
  // Quoted, a string cannot be mistaken for the number that it spells.
  const shown = typeof got === 'string' ? `"${got}"` : Object(got) === got ? kindOf : got;
  throw new RangeError(`${name} must be ${expected}; got ${String(shown)}`);
}

// These two run on every call, so they are flat, and build no string unless a check fails.
export function checkVec(vec: Vec2 | undefined, name: string): void {
  if (!Number.isFinite(vec?.x)) refuse(name + '.x', NUMBER, vec?.x);
  if (!Number.isFinite(vec!.y)) refuse(name + '.y', NUMBER, vec!.y);
}

export function checkBox(box: AABB, name: string): void {
  checkVec(box, name);
  if (!(Number.isFinite(box.w) && box.w >= 0)) refuse(name + '.w', NUMBER + ', 0 or more', box.w);
  if (!(Number.isFinite(box.h) && box.h >= 0)) refuse(name + '.h', NUMBER + ', 0 or more', box.h);
}

export function checkCircle(circle: Circle, name: string): void {
  checkVec(circle, name);
  checkLength(circle.r, name + '.r');
}

export function checkInterval(p: number, v: number, min: number, max: number): void {
  if (!Number.isFinite(p)) refuse('p', NUMBER, p);
  if (!Number.isFinite(v)) refuse('v', NUMBER, v);
  if (!Number.isFinite(min)) refuse('min', NUMBER, min);
  if (!Number.isFinite(max)) refuse('max', NUMBER, max);
  if (min > max) refuse('min', `at most max (${max})`, min);
}

export function checkLength(value: number, name: string): void {
  if (!(Number.isFinite(value) && value >= 0)) refuse(name, NUMBER + ', 0 or more', value);
}

export function checkPositive(value: number, name: string): void {
  if (!(Number.isFinite(value) && value > 0)) refuse(name, NUMBER + ' above 0', value);
}

/** A point could slip down the seam between two tiles, so whatever moves must have a size. */
export function checkMover(box: AABB, name: string): void {
  checkBox(box, name);
  if (!box.w || !box.h)
    refuse(name + (box.w ? '.h' : '.w'), 'above 0 (for a point, use raycast)', 0);
}

export function checkSolid(solid: Solid, name: string): void {
  checkBox(solid, name);
  if (![undefined, 'top', 'bottom', 'left', 'right'].includes(solid.oneWay)) {
    refuse(name + '.oneWay', 'top, bottom, left or right', solid.oneWay);
  }
  if (solid.cutCorner !== undefined) checkRamp(solid, name);
}

export function checkSolids(solids: Solids): void {
  if (!Array.isArray(solids)) refuse('solids', 'an array', solids);
  for (let i = 0; i < solids.length; i++) checkSolid(solids[i], `solids[${i}]`);
}

function checkRamp({ w, h, cutCorner, oneWay }: Solid, name: string): void {
  const isFloor = cutCorner === 'top-left' || cutCorner === 'top-right';
  if (!isFloor && cutCorner !== 'bottom-left' && cutCorner !== 'bottom-right') {
    refuse(name + '.cutCorner', 'top-left, top-right, bottom-left or bottom-right', cutCorner);
  }
  if (!w || !h) refuse(name + (w ? '.h' : '.w'), 'above 0 on a ramp', 0);
  if (oneWay !== undefined && !(isFloor && oneWay === 'top')) {
    refuse(name + '.oneWay', 'left out on a ramp, or top on one that is cut at the top', oneWay);
  }
}

/** A callback that may be left out. */
export function checkCallback(callback: unknown, name: string): void {
  const given = callback !== undefined && callback !== null;
  if (given && typeof callback !== 'function') refuse(name, 'a function', callback);
}

/** What `react` answered, or `usual` if it had no opinion. */
export function checkReaction(reaction: Reaction | undefined, usual: Reaction): Reaction {
  if (![undefined, 'slide', 'stop', 'bounce', 'cross', 'ignore'].includes(reaction)) {
    refuse("react's result", 'slide, stop, bounce, cross or ignore', reaction);
  }
  return reaction ?? usual;
}
