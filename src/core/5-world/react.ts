// What the package adds to a plain slide or walk: a reaction for each solid. The plain move is made
// first, and is cut short at the first hit on a solid that stops or bounces.
import { distance, towards } from '../1-box/box.js';
import { positionOf } from '../1-box/finite.js';
import { isBuried, isInside } from '../1-box/gaps.js';
import { getOut } from '../3-move/escape.js';
import { endOf, planBy, type Leg, type Plan } from '../3-move/leg.js';
import { aim, MOST_LEGS } from '../3-move/slide.js';
import { reflect } from '../4-play/ball.js';
import type { AABB, Reaction, Solid, Solids } from '../types.js';

/** The legs of a plain move: `slideTo`, `walkTo`, `glideTo` or `rollTo`. */
export type Mover = (plan: Plan, solids: Solids) => Leg[];

/** Solids, sorted by how a mover reacts to them. */
export interface Obstacles<S extends Solid = Solid> {
  /** All but those that it ignores. */
  readonly met: readonly S[];
  readonly blocking: readonly S[];
  readonly crossed: readonly S[];
  /** The reactions that end a slide. */
  readonly turns: ReadonlyMap<Solid, Reaction> | null;
}

/** A move, before it is told as a result. */
export interface Trip<S extends Solid = Solid> {
  readonly end: AABB;
  readonly stuck: boolean;
  readonly path: readonly Leg[];
  readonly inside: readonly S[];
  readonly obstacles: Obstacles<S>;
}

const NONE: readonly never[] = [];

/** Asks about each solid once. With nobody to ask, all of them are slid on. */
export function sorted<S extends Solid>(all: readonly S[], ask?: (s: S) => Reaction): Obstacles<S> {
  if (!ask) return { met: all, blocking: all, crossed: NONE, turns: null };
  const [met, blocking, crossed]: [S[], S[], S[]] = [[], [], []];
  let turns: Map<Solid, Reaction> | null = null;
  for (const solid of all) {
    const reaction = ask(solid);
    if (reaction === 'ignore') continue;
    met.push(solid);
    (reaction === 'cross' ? crossed : blocking).push(solid);
    if (reaction === 'stop' || reaction === 'bounce') (turns ??= new Map()).set(solid, reaction);
  }
  return { met, blocking, crossed, turns };
}

/** How a mover reacts to the hits that end a leg: stop beats bounce, which beats slide. */
export function reactionAt({ hits }: Leg, { turns }: Obstacles): Reaction {
  const reactions = hits.map(({ other }) => turns?.get(other));
  return reactions.includes('stop') ? 'stop' : reactions.includes('bounce') ? 'bounce' : 'slide';
}

/** `plan`, with a target that has not overflowed. */
export function held(plan: Plan): Plan {
  const { target } = plan;
  if (Number.isFinite(target.x + target.y)) return plan;
  return { ...plan, target: { ...target, ...positionOf(target) } };
}

/** The legs of a free mover that stops and bounces where it is told to. */
export function follow(mover: Mover, plan: Plan, obstacles: Obstacles): Leg[] {
  let legs = mover(plan, obstacles.blocking);
  if (!obstacles.turns) return legs;
  const path: Leg[] = [];
  for (let bounces = 1; ; bounces++) {
    const last = legs.findIndex((leg) => reactionAt(leg, obstacles) !== 'slide');
    if (last < 0) return path.concat(legs);
    const leg = { ...legs[last]!, cleared: false };
    path.push(...legs.slice(0, last), leg);
    // A box that bounces in a gap of its own size would otherwise never finish.
    if (reactionAt(leg, obstacles) === 'stop' || leg.time === 1 || bounces === MOST_LEGS) break;
    // In a wedge it is the face met most squarely that counts.
    const rest = towards(leg.end, leg.target);
    const ways = leg.hits.map(({ normal }) => reflect(rest, normal));
    const back = ways.reduce((a, b) => (distance(b, rest) > distance(a, rest) ? b : a));
    legs = mover(held(aim(leg, back)), obstacles.blocking);
  }
  return path;
}

/** The trip of a mover that started inside nothing. */
export function tripTo<S extends Solid>(
  end: AABB,
  path: readonly Leg[],
  obstacles: Obstacles<S>,
): Trip<S> {
  return { end, stuck: false, path, inside: NONE, obstacles };
}

/** Gets a box out of what it starts in, and then moves it. A `stop` solid holds on to it. */
export function travel<S extends Solid>(
  mover: Mover,
  plan: Plan,
  obstacles: Obstacles<S>,
): Trip<S> {
  const { met, blocking, turns } = obstacles;
  const inside: S[] = [];
  for (const solid of met) if (isInside(plan.from, solid)) inside.push(solid);
  if (inside.length > 0 && isBuried(plan.from, blocking)) {
    const stopped = inside.some((solid) => !solid.oneWay && turns?.get(solid) === 'stop');
    const free = stopped ? null : getOut(plan.from, blocking);
    if (!free) return { end: plan.from, stuck: true, path: NONE, inside, obstacles };
    plan = planBy(free, plan.v);
  }
  const path = follow(mover, held(plan), obstacles);
  return { end: endOf(plan.from, path), stuck: false, path, inside, obstacles };
}
