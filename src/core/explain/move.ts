// The working behind a move, for the figures. It only reads the solver's own legs.
import { planBy, type Leg } from '../3-move/leg.js';
import { slideTo } from '../3-move/slide.js';
import { listed } from '../5-world/functions.js';
import { reactionAt, travel } from '../5-world/react.js';
import { itself, moveResult } from '../5-world/result.js';
import { checkMover, checkVec } from '../check.js';
import type { AABB, Contact, Move, Reaction, Solid, Vec2 } from '../types.js';

/** A leg's place in the whole move: it sets out at `start`, and would take `span` of it. */
export interface Timed {
  readonly start: number;
  readonly span: number;
}

/** A time on a leg, as a fraction of the whole move. */
export function inFrame({ start, span }: Timed, time: number): number {
  return Number.isFinite(time) ? start + span * time : time;
}

/** One straight part of a move. Its times are fractions of its own `v`. */
export interface TimedLeg<S> extends Leg, Timed {
  readonly contacts: readonly Contact<S>[];
  readonly reaction: Reaction;
}

export interface MoveExplanation<S> extends Move<S> {
  /** None if the box is stuck. The first starts where a box that began inside came out. */
  readonly legs: readonly TimedLeg<S>[];
}

export function explainMove<S extends Solid>(
  box: AABB,
  v: Vec2,
  solids: readonly S[],
  react?: (other: S) => Reaction | undefined,
): MoveExplanation<S> {
  checkMover(box, 'box');
  checkVec(v, 'v');
  const trip = travel(slideTo, planBy(box, v), listed(solids, react));
  let next = 0;
  const legs = trip.path.map((leg): TimedLeg<S> => {
    const { contacts } = moveResult({ ...trip, path: [leg] }, itself);
    const timed = { start: next, span: 1 - next };
    next = inFrame(timed, leg.time);
    const reaction = reactionAt(leg, trip.obstacles);
    return { ...leg, ...timed, time: leg.time + 0, contacts, reaction };
  });
  return { ...moveResult(trip, itself), legs };
}
