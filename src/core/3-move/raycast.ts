// Rays, for bullets and lines of sight.
import { at } from '../1-box/box.js';
import { gap, slackOf } from '../1-box/gap.js';
import { gapsTo } from '../1-box/gaps.js';
import { onFace, slantNormal } from '../1-box/ramp.js';
import { bothSlabs, slab } from '../2-sweep/slabs.js';
import type { AABB, Solid, Solids, Span, Vec2 } from '../shapes.js';
import { blocksFrom, rankOf, slantClosing, sooner } from './hit.js';
import type { SolidHit } from './hit.js';
import type { Contact } from './move.js';

// [raySlab]
/** `slab`, except that a still point on the very edge is inside. */
export function raySlab(toMin: number, toMax: number, v: number): Span {
  if (v === 0 && toMin <= 0 && toMax >= 0)
    return { entry: -Infinity, exit: Infinity };
  return slab(toMin, toMax, v);
}

// [rayOn]
/**
 * How a point meets one solid. Here a graze counts: a ray has no width, and
 * would slip down a seam, or between two tiles that meet at a corner.
 */
export function rayOn(point: AABB, v: Vec2, solid: Solid): SolidHit | null {
  const gaps = gapsTo(point, solid, slackOf(point));
  const x = raySlab(gaps.left, -gaps.right, v.x);
  const y = raySlab(gaps.top, -gaps.bottom, v.y);
  const slant = raySlab(gaps.slant, Infinity, slantClosing(v, solid));
  const swept = bothSlabs(x, y, v);
  const time = Math.max(swept.time, slant.entry);
  const exit = Math.min(swept.exit, slant.exit);
  // With an exit at 0, the ray is only leaving.
  if (time < 0 || time === Infinity || exit <= 0) return null;
  const speed = Math.abs(v.x) + Math.abs(v.y);
  const slack = slackOf(point) + slackOf(at(point, solid.x, solid.y));
  if (gap(time, Math.min(exit, 1), slack / speed) < 0) return null;

  let normal = swept.normal;
  if (slant.entry >= swept.time) normal = slantNormal(solid);
  else if (swept.corner && !blocksFrom(solid, normal))
    normal = { x: v.x > 0 ? -1 : 1, y: 0 };
  if (!blocksFrom(solid, normal)) return null;
  const rank = rankOf(normal, swept.corner);
  return { time: Math.min(time, 1), normal, rank, other: solid };
}

// [raycast]
/** The first solid on the line from `p` to `p + v`, or `null`. */
export function raycast(p: Vec2, v: Vec2, solids: Solids): Contact | null {
  const point = { x: p.x, y: p.y, w: 0, h: 0 };
  let first: SolidHit | null = null;
  for (const solid of solids) {
    const hit = rayOn(point, v, solid);
    if (hit !== null && (first === null || sooner(hit, first))) first = hit;
  }
  if (first === null) return null;
  const { time, normal, other } = first;
  const there = at(point, p.x + v.x * time, p.y + v.y * time);
  const { x, y } = onFace(there, other, normal);
  return { time, normal, position: { x, y }, other };
}
