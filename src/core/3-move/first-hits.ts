// Which of many solids a box meets first, and what it rests on.
import { at } from '../1-box/box.js';
import { DOWN } from '../1-box/face.js';
import { isInside } from '../1-box/gaps.js';
import type { AABB, Solid, Solids, Vec2 } from '../shapes.js';
import { hitOn, sooner, touchAt, type SolidHit } from './hit.js';

// [isUnderSlope]
/**
 * Whether a box that drops through a slope of one-way ramps has met the peak
 * of the next one down. That peak is under the slope, and no place to stand.
 */
export function isUnderSlope(
  box: AABB,
  v: Vec2,
  hit: SolidHit,
  solids: Solids,
): boolean {
  const ramp = hit.other;
  if (ramp.cutCorner === undefined || ramp.oneWay === undefined) return false;
  if (hit.normal.x !== 0) return false;
  const there = at(box, box.x + v.x * hit.time, box.y + v.y * hit.time);
  for (const next of solids) {
    if (next.cutCorner === ramp.cutCorner && isInside(there, next)) return true;
  }
  return false;
}

// [hitsAt]
/** The hits that come first, once `hit` has been counted too. */
export function withHit(first: SolidHit[], hit: SolidHit): SolidHit[] {
  if (first.length === 0 || sooner(hit, first[0]!)) return [hit];
  if (sooner(first[0]!, hit)) return first;
  return first.length === 1 ? [first[0]!, hit] : [...first, hit];
}

/** Of the faces that `box` presses on at this time, those of the best rank. */
export function hitsAt(
  box: AABB,
  v: Vec2,
  time: number,
  solids: Solids,
): SolidHit[] {
  let best: SolidHit[] = [];
  for (const solid of solids) {
    const hit = touchAt(box, v, time, solid);
    if (hit === null || isUnderSlope(box, v, hit, solids)) continue;
    best = withHit(best, hit);
  }
  return best;
}

// [firstHits]
/** The soonest hit on the way by `v` to `end`, and any that tie with it. */
export function firstHits(
  box: AABB,
  v: Vec2,
  end: AABB,
  solids: Solids,
): SolidHit[] {
  let first: SolidHit[] = [];
  let count = 0;
  for (const solid of solids) {
    const hit = hitOn(box, v, end, solid);
    if (hit === null || isUnderSlope(box, v, hit, solids)) continue;
    first = withHit(first, hit);
    count++;
  }
  if (count < 2 || first[0]!.time === 0) return first;
  // Times round, so a tie is whatever the box touches when it gets there.
  return hitsAt(box, v, first[0]!.time, solids);
}

// [standsOn]
/** Whether `box` rests on `solid`: a move down would hit it at once. */
export function standsOn(box: AABB, solid: Solid): boolean {
  return touchAt(box, DOWN, 0, solid) !== null;
}

// [onGround]
/** Whether `box` rests on anything now. */
export function onGround(box: AABB, solids: Solids): boolean {
  return hitsAt(box, DOWN, 0, solids).length > 0;
}
