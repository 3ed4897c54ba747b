// How a box that starts inside a solid gets out.
import { ahead, at, distance, dot, shifted, towards } from '../1-box/box.js';
import { between, DOWN, LEFT, RIGHT, UP } from '../1-box/face.js';
import { gap, reaches, slackOf } from '../1-box/gap.js';
import { gapsTo, isBuried, isInside, slantGap, widest } from '../1-box/gaps.js';
import { facing, onFace, slantNormal } from '../1-box/ramp.js';
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';
import { getsInto, hitOn } from './hit.js';
import { slideAlong } from './slide.js';

// [straightOut]
/** `box`, moved along a face's normal until it rests on that face. */
export function straightOut(box: AABB, solid: Solid, normal: Vec2): AABB {
  if (normal.x === 0 || normal.y === 0) return onFace(box, solid, normal);
  const out = { x: 0, y: -facing(solid).y * slantGap(box, solid, 0) };
  const x = box.x - slideAlong(out, normal).x;
  return onFace(at(box, x, box.y), solid, normal);
}

// [placesBeside]
export const SIDES: readonly Vec2[] = [UP, LEFT, RIGHT, DOWN];

/** Where `box` would be just clear of `solid`, by each of its faces. */
export function placesBeside(box: AABB, solid: Solid): AABB[] {
  const places: AABB[] = [];
  for (const side of SIDES) places.push(onFace(box, solid, side));
  if (solid.cutCorner === undefined) return places;
  // A slant can be left along y or along x.
  const normal = slantNormal(solid);
  const across = (slantGap(box, solid, 0) * solid.w) / solid.h;

  places.push(onFace(box, solid, normal));
  places.push(shifted(box, { x: -facing(solid).x * across, y: 0 }));
  return places;
}

// [placesBeyond]
/** The next place in each direction at which `box` lines up with a side. */
export function placesBeyond(box: AABB, solids: Solids): AABB[] {
  const places: AABB[] = [];
  for (const way of SIDES) {
    let next: AABB | null = null;
    for (const solid of solids) {
      for (const side of SIDES) {
        const place = onFace(box, solid, side);
        if (dot(towards(box, place), way) <= slackOf(box)) continue;
        if (next === null || dot(towards(place, next), way) > 0) next = place;
      }
    }
    if (next !== null) places.push(next);
  }
  return places;
}

// [nearer]
/** Whether `a` is nearer to `box` than `b` is. Ties go up, then left. */
export function nearer(box: AABB, a: Vec2, b: Vec2): boolean {
  const slack = slackOf(box);
  const further = gap(distance(box, a), distance(box, b), slack);
  if (further !== 0) return further > 0;
  if (gap(a.y, b.y, slack) !== 0) return a.y < b.y;
  return a.x < b.x;
}

// [inTheWay]
/** The solids that keep a buried box from going straight to `place`. */
export function inTheWay(box: AABB, place: AABB, solids: Solids): Solid[] {
  // Leaving the deepest solids first takes the search furthest.
  let found: Solid[] = [];
  let depth = 0;
  for (const solid of solids) {
    if (solid.oneWay !== undefined || !isInside(place, solid)) continue;
    const its = -widest(gapsTo(place, solid, 0));
    if (gap(depth, its, slackOf(box)) > 0) found = [];
    if (gap(depth, its, slackOf(box)) >= 0) found.push(solid);
    depth = Math.max(depth, its);
  }
  if (found.length > 0) return found;

  // A centre that starts in the open stays there, so no wall is jumped.
  const size = 4 * slackOf(box);
  const corner = ahead(box, { x: box.w - size, y: box.h - size }, 0.5);
  const centre = { x: corner.x, y: corner.y, w: size, h: size };
  const inTheOpen = !isBuried(centre, solids);
  const v = towards(box, place);
  for (const solid of solids) {
    if (getsInto(box, v, place, solid)) found.push(solid);
    else if (!inTheOpen || solid.oneWay !== undefined) continue;
    else if (hitOn(centre, v, shifted(centre, v), solid)) found.push(solid);
  }
  return found;
}

// [isWorthTrying]
/** Whether `next` leads on outwards from `place`, to somewhere new in range. */
export function isWorthTrying(
  box: AABB,
  place: AABB,
  next: AABB,
  waiting: readonly AABB[],
): boolean {
  const slack = slackOf(box);
  if (!(gap(box.w + box.h, distance(box, next), slack) <= 0)) return false;
  if (gap(place.x, between(place.x, box.x, next.x), slack) !== 0) return false;
  if (gap(place.y, between(place.y, box.y, next.y), slack) !== 0) return false;
  if (distance(place, next) <= slack) return false;
  for (const other of waiting) {
    if (distance(other, next) <= slack) return false;
  }
  return true;
}

// [firstPlaces]
/** Where the search starts: at the box, and on each slant that it is under. */
export function firstPlaces(box: AABB, solids: Solids): AABB[] {
  const places = [at(box, box.x, box.y)];
  for (const ramp of solids) {
    if (ramp.cutCorner === undefined || !isInside(box, ramp)) continue;
    const out = straightOut(box, ramp, slantNormal(ramp));
    if (isWorthTrying(box, box, out, places)) places.push(out);
    // If a solid is there, the way out may be where the slant meets it.
    for (const solid of solids) {
      if (!reaches(out, out, solid)) continue;
      for (const side of SIDES) {
        for (const place of placesBeside(onFace(box, solid, side), ramp)) {
          if (isWorthTrying(box, box, place, places)) places.push(place);
        }
      }
    }
  }
  return places;
}

// [getOut]
/** The nearest free place within `w + h` that a buried box can get to. */
export function getOut(box: AABB, all: Solids): AABB | null {
  const range = box.w + box.h;
  const first = at(box, box.x - range, box.y - range);
  const last = at(box, box.x + range, box.y + range);
  const solids: Solid[] = [];
  for (const solid of all) if (reaches(first, last, solid)) solids.push(solid);
  const waiting = firstPlaces(box, solids);
  // The limit keeps the work in step with the number of solids.
  for (let tries = 0; tries < 1024 && waiting.length > 0; tries++) {
    let place = waiting[0]!;
    for (const other of waiting) {
      if (nearer(box, other, place)) place = other;
    }
    waiting.splice(waiting.indexOf(place), 1);
    const found = inTheWay(box, place, solids);
    if (found.length === 0) return place;
    const onward: AABB[] = [];
    for (const solid of found) onward.push(...placesBeside(place, solid));
    // A free place that cannot be reached may have a neighbour that can.
    if (!isBuried(place, solids)) onward.push(...placesBeyond(place, solids));
    for (const next of onward) {
      if (isWorthTrying(box, place, next, waiting)) waiting.push(next);
    }
  }
  return null;
}

// [freed]
/** Where a box starts its move from, or `null` if it is stuck. */
export function freed(box: AABB, solids: Solids): AABB | null {
  return isBuried(box, solids) ? getOut(box, solids) : box;
}
