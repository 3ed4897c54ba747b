// The working behind each answer, for the figures. Not a package export. Every number here comes
// from the solver's own functions, so a picture cannot disagree with a result.
import { sweep } from '../2-sweep/slabs.js';
import { rayVsAABB, sweptAABB } from '../2-sweep/sweeps.js';
import type { AABB, Hit, Span, Vec2 } from '../types.js';
import { boxSlabs, type Slabs } from './slabs.js';

/** How a span lies against the frame: it begins in it, after it, is over, or is under way. */
export type Timing = 'hit' | 'late' | 'past' | 'inside';

/**
 * Why a sweep hit or missed. Beside the timings: a still axis is `beside` its slab or on its
 * `edge`; the two spans are `apart`, or share a single instant, a `graze`.
 */
export type Reason = Timing | 'beside' | 'edge' | 'apart' | 'graze';

export interface Explanation extends Slabs {
  /** The later entry and the earlier exit, in that order even when they leave no time between. */
  readonly both: Span | null;
  /** The axis that decides: the last to enter, or the one that never does. */
  readonly axis: 'x' | 'y';
  readonly reason: Reason;
  readonly hit: Hit | null;
}

export function timing({ entry, exit }: Span): Timing {
  if (entry > 1) return 'late';
  if (entry >= 0) return 'hit';
  return exit > 0 ? 'inside' : 'past';
}

function explain(a: AABB, v: Vec2, b: AABB, hit: Hit | null): Explanation {
  const { x, y } = boxSlabs(a, v, b);
  if (!x || !y) {
    const [axis, size] = x ? (['y', 'h'] as const) : (['x', 'w'] as const);
    const touches = a[axis] + a[size] === b[axis] || b[axis] + b[size] === a[axis];
    return { x, y, both: null, axis, reason: touches ? 'edge' : 'beside', hit };
  }
  const { time, exit, normal } = sweep(a, v, b);
  const both = { entry: time + 0, exit: exit + 0 };
  // A crawl can overflow both times to the same infinity, which is no instant to graze at.
  const instant = both.entry === both.exit && Number.isFinite(both.entry);
  const reason = both.entry > both.exit ? 'apart' : instant ? 'graze' : timing(both);
  return { x, y, both, axis: normal.x ? 'x' : 'y', reason, hit };
}

export function explainRay(p: Vec2, v: Vec2, box: AABB): Explanation {
  const hit = rayVsAABB(p, v, box);
  return explain({ x: p.x, y: p.y, w: 0, h: 0 }, v, box, hit);
}

export function explainSwept(a: AABB, v: Vec2, b: AABB): Explanation {
  return explain(a, v, b, sweptAABB(a, v, b));
}
