// Floors: the faces that a walker can stand on.
import { DOWN } from '../1-box/face.js';
import { gap, slackOf } from '../1-box/gap.js';
import { hitsAt } from '../3-move/first-hits.js';
import type { SolidHit } from '../3-move/hit.js';
import { endOf, planBy } from '../3-move/leg.js';
import { slideTo } from '../3-move/slide.js';
import type { AABB, Solids, Vec2 } from '../shapes.js';

// [Gait]
/** How a character walks. The three lengths are 0 unless you give them. */
export interface Gait {
  /** On a floor, it climbs a ledge of up to this height, if there is room. */
  readonly step: number;
  /** On a floor, it goes down a drop of up to this height, as on stairs. */
  readonly snap: number;
  /** A head that clips a corner by up to this much is shifted past it. */
  readonly nudge: number;
  /** A floor rises at most this much for each unit across. 1 is 45°. */
  readonly steepest: number;
}

// [isFloor]
/** Whether a face with this normal is flat enough to stand on. */
export function isFloor(normal: Vec2, steepest: number): boolean {
  if (normal.y >= 0) return false;
  // A ramp that is 45° but for rounding is 45°.
  const slope = Math.abs(normal.x / normal.y);
  return gap(slope, steepest, slope / 4096) >= 0;
}

// [floorsUnder]
/** The faces that hold `box` up, if it stands. */
export function floorsUnder(
  box: AABB,
  solids: Solids,
  steepest: number,
): SolidHit[] {
  const hits = hitsAt(box, DOWN, 0, solids);
  if (hits.length === 0) return hits;
  for (const hit of hits) if (isFloor(hit.normal, steepest)) return hits;
  // Steep faces hold it too, if it can fall no further.
  const fall = planBy(box, { x: 0, y: box.h });
  const end = endOf(box, slideTo(fall, solids));
  return gap(box.y, end.y, 2 * slackOf(box)) === 0 ? hits : [];
}
