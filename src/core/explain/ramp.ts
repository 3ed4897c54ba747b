// The working behind a sweep against a ramp: its box's two slabs, and a third for the slanted face.
import { ahead } from '../1-box/box.js';
import { positionOf } from '../1-box/finite.js';
import { slackOf } from '../1-box/gap.js';
import { slantGap } from '../1-box/gaps.js';
import { hitOn, slantClosing } from '../3-move/hit.js';
import type { Plan } from '../3-move/leg.js';
import type { Solid, Span } from '../types.js';
import { spanOrNull } from './slabs.js';
import { explainSwept, timing, type Explanation } from './sweep.js';

/** `both` is the time in all three slabs. */
export interface RampExplanation extends Explanation {
  /** When the box is on the solid side of the slanted face's line. `null` is never. */
  readonly slant: Span | null;
  /** Set where it gets into the ramp's box, but only into the half that is cut off. */
  readonly clears: boolean;
}

export function explainRamp({ from, v, target }: Plan, ramp: Solid): RampExplanation {
  const box = explainSwept(from, v, ramp);
  const slant = spanOrNull(slantGap(from, ramp, slackOf(from)), Infinity, slantClosing(v, ramp));
  const both = box.both &&
    slant && {
      entry: Math.max(box.both.entry, slant.entry),
      exit: Math.min(box.both.exit, slant.exit),
    };
  const met = slant && hitOn(from, v, target, { ...ramp, oneWay: undefined });
  const hit = met && {
    time: met.time,
    normal: met.normal,
    position: positionOf(ahead(from, v, met.time)),
  };
  const entersBox = box.both !== null && box.both.entry < box.both.exit;
  const entersRamp = both !== null && both.entry < both.exit;
  const reason = entersRamp ? timing(both) : box.reason;
  return { ...box, slant, both, hit, reason, clears: entersBox && !entersRamp && !hit };
}
