// Which actors a moving platform carries and pushes, directly or through other actors.
import { at, distance } from '../1-box/box.js';
import { gap, slackOf } from '../1-box/gap.js';
import { standsOn } from '../3-move/first-hits.js';
import { endOf, planTo } from '../3-move/leg.js';
import { MOST_LEGS, slideTo } from '../3-move/slide.js';
import { caughtBy, crushes, liftOf, pushed, rideTo, shove, type Lift } from '../4-play/carry.js';
import type { AABB, Contact, Reaction, Vec2 } from '../types.js';
import { bodyOf, type Body, type Member } from './body.js';
import type { Grid } from './grid.js';
import { follow, sorted, tripTo } from './react.js';
import { moveResult } from './result.js';
import { inBounds, offItsWay, onItsWay } from './search.js';

const NO_REACH = { x: 0, y: 0 };

/** What a platform needs of its world. */
export interface Surroundings<Data> {
  /** Solids and sensors; and those with the actors. */
  readonly fixed: Grid<Member<Data>>;
  readonly all: Grid<Member<Data>>;
  readonly reaction: (other: Member<Data>, actor: Member<Data>) => Reaction;
  /** False in a world that is seen from above. */
  readonly carries: boolean;
}

/** What becomes of one actor. */
export interface Shove<Data> {
  readonly position: Vec2;
  readonly crushed: boolean;
  readonly contacts: readonly Contact<Body<Data>>[];
  /** The solid or actor that it rode on, and whether that was the one to take it sideways. */
  readonly ridden: Member<Data> | null;
  readonly dragged: boolean;
}

/**
 * Whether a rider leaves it to its last carrier to take it sideways. Two solids that each get their
 * own call would otherwise both do so. One that rises takes the rider off the other.
 */
function keepsItsCarrier(actor: Member, lift: Lift): boolean {
  const { carrier } = actor;
  if (!carrier?.world || carrier.kind !== 'solid' || lift.v.y < 0) return false;
  return actor.justCarried || standsOn(actor, carrier);
}

/** Where `actor` is headed if it rides on one of `lifts`: on that which ends highest. */
function rideOn(actor: Member, lifts: readonly Lift[], parts: ReadonlySet<Member>) {
  let ride: { lift: Lift; target: AABB; dragged: boolean } | null = null;
  for (const lift of lifts) {
    const dragged = parts.has(actor.carrier!) || !keepsItsCarrier(actor, lift);
    const target = rideTo(actor, lift, dragged ? lift.v.x : 0);
    if (!target) continue;
    if (!ride || gap(target.y, ride.target.y, slackOf(actor)) > 0) ride = { lift, target, dragged };
  }
  return ride;
}

/** What becomes of each actor near `parts` as they move by `v`. Nothing is moved yet. */
export function shoveAll<Data>(
  parts: ReadonlySet<Member<Data>>,
  v: Vec2,
  stack: boolean,
  around: Surroundings<Data>,
): Map<Member<Data>, Shove<Data>> {
  type M = Member<Data>;
  const shoves = new Map<M, Shove<Data>>();
  /** For each actor, what may move it, and how often that has been worked out. */
  const movers = new Map<M, { lifts: Map<M, Lift>; turns: number }>();
  const waiting = new Set<M>();

  function shoveOne(actor: M, lifts: readonly Lift[]): Shove<Data> {
    const ride = around.carries ? rideOn(actor, lifts, parts) : null;
    const target = ride?.target ?? actor;
    const plan = planTo(actor, pushed(actor, target, lifts));
    const ask = (body: M): Reaction => (parts.has(body) ? 'ignore' : around.reaction(body, actor));
    for (let bodies = onItsWay(around.fixed, plan, NO_REACH); ;) {
      const obstacles = sorted(bodies, ask);
      const slid = [...shove(actor, target, lifts, obstacles.blocking).path];
      // That slide is cut short at the first solid that stops or bounces.
      const path = follow((on, near) => (on === plan ? slid : slideTo(on, near)), plan, obstacles);
      const found = bodies.length;
      bodies = offItsWay(around.fixed, plan, NO_REACH, path) ?? [];
      if (bodies.length > found) continue;
      const end = endOf(actor, path);
      const crushed = lifts.some((lift) => crushes(lift, actor, end));
      // Only what it crosses gives a contact.
      const cleared = path.map((leg) => ({ ...leg, cleared: true }));
      const { position, contacts } = moveResult(tripTo(end, cleared, obstacles), bodyOf);
      const ridden = (ride?.lift.from ?? null) as M | null;
      return { position, crushed, contacts, ridden, dragged: !!ride?.dragged };
    }
  }

  function passOn(mover: M, lift: Lift): void {
    // A rider has a slack of its own, and may be much larger than what it rides on.
    const margin = (mover.w + mover.h) / 61 + 4 * slackOf(mover);
    // Another part may push an actor into the way from any corner of the move's rectangle.
    for (const actor of inBounds(around.all, mover, lift.to, margin)) {
      if (actor.kind !== 'actor' || actor === mover) continue;
      if (['cross', 'ignore'].includes(around.reaction(mover, actor))) continue;
      // Actors may overlap, so one moves only those that it holds up or runs into.
      const meets = standsOn(actor, mover) || caughtBy(actor, actor, lift, -slackOf(actor));
      if (mover.kind === 'actor' && !meets) continue;
      const its = movers.get(actor) ?? { lifts: new Map<M, Lift>(), turns: 0 };
      movers.set(actor, its);
      its.lifts.set(mover, lift);
      // Actors that push each other round in a ring would otherwise never finish.
      if (its.turns < MOST_LEGS) waiting.add(actor);
    }
  }

  for (const part of parts) passOn(part, liftOf(part, v));
  // Each actor's move is worked out from its start, and again whenever one of its movers changes.
  for (const actor of waiting) {
    waiting.delete(actor);
    const its = movers.get(actor)!;
    its.turns++;
    const before = shoves.get(actor)?.position ?? actor;
    const result = shoveOne(actor, [...its.lifts.values()]);
    shoves.set(actor, result);
    if (!stack || !hasMoved(before, result.position, actor, v)) continue;
    const { x, y } = result.position;
    const noise = noiseOf(actor, v);
    const by = { x: gap(actor.x, x, noise), y: gap(actor.y, y, noise) };
    passOn(actor, { from: actor, to: at(actor, x, y), v: by });
  }
  return shoves;
}

/** How far an actor can shift by rounding alone, as a face is set against it. */
function noiseOf(actor: AABB, v: Vec2): number {
  return Math.min(slackOf(actor), Math.max(Math.abs(v.x), Math.abs(v.y)) / 2);
}

export function hasMoved(from: Vec2, to: Vec2, actor: AABB, v: Vec2): boolean {
  return distance(from, to) > noiseOf(actor, v);
}
