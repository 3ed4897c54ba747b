// What the package adds to a plain slide or walk: a reaction for each solid. The plain move is made
// first, and is cut short at the first hit on a solid that stops or bounces.
import { at, distance, towards } from '../1-box/box.js';
import { finite } from '../1-box/finite.js';
import { isBuried, isInside } from '../1-box/gaps.js';
import { getOut } from '../3-move/escape.js';
import type { Leg, Plan } from '../3-move/leg.js';
import { aim, MOST_LEGS } from '../3-move/slide.js';
import { reflect } from '../4-play/ball.js';
import type { AABB, Reaction, Solid, Solids, Vec2 } from '../types.js';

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

/** A move, before it is told as a result. A box with no path is stuck. */
export interface Trip<S extends Solid = Solid> {
  readonly path: readonly Leg[];
  readonly inside: readonly S[];
  readonly obstacles: Obstacles<S>;
}

/** Asks about each solid once. With nobody to ask, all of them are slid on. */
export function sorted<S extends Solid>(all: readonly S[], ask?: (s: S) => Reaction): Obstacles<S> {
  if (!ask) return { met: all, blocking: all, crossed: [], turns: null };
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

/** `box` moved by `v`, to a place that is always finite. */
export function targetOf(box: AABB, v: Vec2): AABB {
  return at(box, finite(box.x + v.x), finite(box.y + v.y));
}

/** The legs of a free mover that stops and bounces where it is told to. */
export function follow(mover: Mover, box: AABB, v: Vec2, obstacles: Obstacles): Leg[] {
  let legs = mover({ from: box, v, target: targetOf(box, v) }, obstacles.blocking);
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
    const plan = aim(leg, back);
    legs = mover({ ...plan, target: targetOf(plan.target, { x: 0, y: 0 }) }, obstacles.blocking);
  }
  return path;
}

/** Gets a box out of what it starts in, and then moves it. A `stop` solid holds on to it. */
export function travel<S extends Solid>(mover: Mover, box: AABB, v: Vec2, obstacles: Obstacles<S>) {
  const { met, blocking, turns } = obstacles;
  const inside: S[] = [];
  for (const solid of met) if (isInside(box, solid)) inside.push(solid);
  let free: AABB | null = box;
  if (inside.length > 0 && isBuried(box, blocking)) {
    const held = inside.some((solid) => !solid.oneWay && turns?.get(solid) === 'stop');
    free = held ? null : getOut(box, blocking);
  }
  return { path: free ? follow(mover, free, v, obstacles) : [], inside, obstacles };
}
