// Which of many solids a box meets first.
import { at } from '../1-box/box.js';
import { isInside } from '../1-box/gaps.js';
import type { AABB, Solids, Vec2 } from '../shapes.js';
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
  const best = first[0];
  if (best === undefined || sooner(hit, best)) return [hit];
  if (sooner(best, hit)) return first;
  return first.length === 1 ? [best, hit] : [...first, hit];
}

/** Of the faces that `box` presses on at this time, those of the best rank. */
export function hitsAt(
  box: AABB,
  v: Vec2,
  time: number,
  solids: Solids,
): SolidHit[] {
  let first: SolidHit[] = [];
  for (const solid of solids) {
    const hit = touchAt(box, v, time, solid);
    if (hit === null || isUnderSlope(box, v, hit, solids)) continue;
    first = withHit(first, hit);
  }
  return first;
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
