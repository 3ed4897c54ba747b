// Each rule for rounding lives in one function. Its stand-in here is that function without the rule.
import { ahead, at, dot } from '#core/1-box/box';
import type { before } from '#core/1-box/face';
import { FEW_FLOATS, gap, slackOf, type closing } from '#core/1-box/gap';
import { gapsTo, isInside, widest } from '#core/1-box/gaps';
import { inflate } from '#core/1-box/pairs';
import { onFace } from '#core/1-box/ramp';
import { bothSlabs, slab, type sweep, type Sweep } from '#core/2-sweep/slabs';
import type { firstHits } from '#core/3-move/first-hits';
import { hitOn, type rankOf, type touchAt } from '#core/3-move/hit';
import { planBy, type stopAt } from '#core/3-move/leg';
import type { aim, slideAlong } from '#core/3-move/slide';
import type { isFloor } from '#core/4-play/floor';
import type { AABB, Solid, Vec2 } from '#core/shapes';
import type { Rule } from '../../tests/support/rule-trials';

/** The name of a function of the core, and how to make its stand-in from the real one. */
export interface StandIn {
  readonly name: string;
  readonly from: (real: never) => unknown;
}

function standIn<F>(name: string, from: (real: F) => F): StandIn {
  return { name, from };
}

function placeAt(box: AABB, v: Vec2, time: number): AABB {
  const { x, y } = ahead(box, v, time);
  return at(box, x, y);
}

/** The slab test, with its times as the divisions give them. */
function bareSweep(a: AABB, v: Vec2, b: AABB): Sweep {
  const { left, right, top, bottom } = gapsTo(a, b, 0);
  return bothSlabs(slab(left, -right, v.x), slab(top, -bottom, v.y), v);
}

/** A `stopAt` that shifts the box onto the face whenever `allows` does. */
function guardedBy(allows: (there: AABB, end: AABB, solids: readonly Solid[]) => boolean): StandIn {
  return standIn<typeof stopAt>('stopAt', () => (box, v, target, [first], solids) => {
    if (!first) return target;
    const there = placeAt(box, v, first.time);
    const end = onFace(there, first.other, first.normal);
    return allows(there, end, solids) ? end : there;
  });
}

const slack = (of: typeof slackOf): StandIn => standIn<typeof slackOf>('slackOf', () => of);

export const STAND_INS: Record<Rule, StandIn> = {
  'edges within the slack are one edge': slack(() => 0),
  'the slack grows with the mover': slack(({ x, y }) => (Math.abs(x) + Math.abs(y)) * FEW_FLOATS),
  'the slack grows with the position': slack(({ w, h }) => Math.min(w, h) / 4096),
  'touching is no hit': standIn<typeof touchAt>('touchAt', (real) => (box, v, time, other) => {
    const touches = widest(gapsTo(placeAt(box, v, time), other, slackOf(box))) === 0;
    const { normal } = bareSweep(box, v, other);
    return real(box, v, time, other) ?? (touches ? { time, normal, rank: 0, other } : null);
  }),
  'a tie is whatever the box touches': standIn<typeof firstHits>(
    'firstHits',
    () => (box, v, end, solids) => {
      const hits = solids.flatMap((solid) => hitOn(box, v, end, solid) ?? []);
      const [best] = hits.sort((a, b) => a.time - b.time || a.rank - b.rank);
      return hits.filter(({ time, rank }) => time === best?.time && rank === best.rank);
    },
  ),
  'a face beats a corner': standIn<typeof rankOf>('rankOf', () => () => 0),
  'a move that ends on a face hits at time 1': standIn<typeof hitOn>(
    'hitOn',
    (real) => (box, v, end, solid) => {
      const [hit, { time }] = [real(box, v, end, solid), bareSweep(box, v, solid)];
      if (hit?.time !== 1) return hit;
      return time > 1 ? null : { ...hit, time };
    },
  ),
  'a hit takes its position from the face': guardedBy(() => false),
  'a box on a face is never a float past it': standIn<typeof before>(
    'before',
    () => (face, size) => face - size,
  ),
  'the shift onto a face is tiny': guardedBy((_, end, solids) =>
    solids.every((solid) => !isInside(end, solid)),
  ),
  'the shift onto a face leads into nothing': guardedBy(
    (there, end) => Math.abs(end.y - there.y) <= 2 * slackOf(there),
  ),
  'the target is kept': standIn<typeof aim>('aim', () => (leg, v) => planBy(leg.end, v)),
  'a closing speed within a few floats is 0': standIn<typeof closing>(
    'closing',
    () => (v, normal) => -dot(v, normal),
  ),
  // This is the slack of the trial's box, whose side is 1.
  'any greater closing speed counts': standIn<typeof closing>(
    'closing',
    () => (v, normal) => gap(dot(v, normal), 0, 1 / 4096),
  ),
  'a move head on into a slant leaves no slide': standIn<typeof slideAlong>(
    'slideAlong',
    () => (v, normal) => {
      const way = { x: -normal.y, y: normal.x };
      return { x: way.x * dot(v, way), y: way.y * dot(v, way) };
    },
  ),
  'a slope that is the steepest but for rounding is a floor': standIn<typeof isFloor>(
    'isFloor',
    () => (normal, steepest) => Math.abs(normal.x) <= -normal.y * steepest,
  ),
  'a still axis on the edge of its slab is outside': standIn<typeof slab>(
    'slab',
    (real) => (toMin, toMax, v) => {
      const onAnEdge = v === 0 && (toMin === 0 || toMax === 0);
      return onAnEdge ? { entry: -Infinity, exit: Infinity } : real(toMin, toMax, v);
    },
  ),
  'gaps come from the sums that overlaps uses': standIn<typeof sweep>('sweep', () => (a, v, b) => {
    const { x, y, w, h } = inflate(b, a);
    return bothSlabs(slab(x - a.x, x + w - a.x, v.x), slab(y - a.y, y + h - a.y, v.y), v);
  }),
  'a sweep that ends overlapping has hit': standIn<typeof sweep>('sweep', () => bareSweep),
};
