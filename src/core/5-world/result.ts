// A trip as callers are told it: with the sensors that it crossed, and no -0.
import { at, towards } from '../1-box/box.js';
import { positionOf } from '../1-box/finite.js';
import { gap, slackOf } from '../1-box/gap.js';
import { onFace } from '../1-box/ramp.js';
import { hitOn } from '../3-move/hit.js';
import type { Leg } from '../3-move/leg.js';
import { ballHit } from '../4-play/ball-hit.js';
import { crosses } from '../4-play/crossed.js';
import { floorOf } from '../4-play/walk.js';
import type { Contact, Hit, Move, Solid, Vec2, Walk } from '../types.js';
import type { Trip } from './react.js';

/** Gives what the caller knows a solid as: itself, or in a world its body. */
export type Known<S, T> = (solid: S) => T;
export const itself = <S>(solid: S): S => solid;

export function contactOf<T>(time: number, normal: Vec2, position: Vec2, other: T): Contact<T> {
  return {
    time: time + 0,
    normal: { x: normal.x + 0, y: normal.y + 0 },
    position: positionOf(position),
    other,
  };
}

/** How a box, or a `round` ball, gets from outside a solid to inside it on a leg, if it does. */
function entryOf(leg: Leg, { x, y, w, h, cutCorner }: Solid, round: boolean): Hit | null {
  // One-way says which face blocks. Here nothing blocks, so any face is a way in.
  const solid = { x, y, w, h, cutCorner };
  const { from, end } = leg;
  if (!crosses(leg, solid, round) || crosses({ ...leg, end: from }, solid, round)) return null;
  const v = towards(from, end);
  if (round) return ballHit({ x: from.x, y: from.y, r: from.w / 2 }, v, solid);
  const { time, normal } = hitOn(from, v, end, solid)!;
  const there = at(from, from.x + v.x * time, from.y + v.y * time);
  return { time, normal, position: onFace(there, solid, normal) };
}

/** What a leg gets inside, earliest first, timed as fractions of the way that it went. */
function crossings<S extends Solid>(leg: Leg, solids: readonly S[], round: boolean): Contact<S>[] {
  const found = solids.flatMap((other) => {
    const hit = entryOf(leg, other, round);
    return hit ? [{ ...hit, other }] : [];
  });
  const length = Math.abs(leg.end.x - leg.from.x) + Math.abs(leg.end.y - leg.from.y);
  found.sort((a, b) => gap(b.time, a.time, slackOf(leg.from) / length));
  // Crossings that tie keep the order of the list, so they share the later time.
  let latest = 0;
  return found.map((entry) => ({ ...entry, time: (latest = Math.max(latest, entry.time)) }));
}

/** A trip's hits and crossings are in order, and are timed as fractions of the whole move. */
export function moveResult<S extends Solid, T>(
  { end, stuck, path, inside, obstacles: { crossed } }: Trip<S>,
  known: Known<S, T>,
  round = false,
): Move<T> {
  const contacts: Contact<T>[] = [];
  let start = 0;
  for (const leg of path) {
    const span = (1 - start) * leg.time;
    if (crossed.length > 0) {
      for (const { time, normal, position, other } of crossings(leg, crossed, round))
        contacts.push(contactOf(start + span * time, normal, position, known(other)));
    }
    start += span;
    if (leg.cleared) continue;
    for (const { normal, other } of leg.hits)
      contacts.push(contactOf(start, normal, leg.end, known(other as S)));
  }
  return {
    position: positionOf(end),
    contacts,
    inside: inside.length > 0 ? inside.map(known) : [],
    stuck,
  };
}

/** `contacts`, with only the first of those on each of `coins`. */
function onceEach<T>(contacts: readonly Contact<T>[], coins: ReadonlySet<T>): Contact<T>[] {
  const left = new Set(coins);
  return contacts.filter(({ other }) => !coins.has(other) || left.delete(other));
}

/** With a `steepest` below 0, nothing is a floor. */
export function walkResult<S extends Solid, T>(
  trip: Trip<S>,
  known: Known<S, T>,
  steepest: number,
): Walk<T> {
  const { position, contacts: all, inside, stuck } = moveResult(trip, known);
  const { blocking, crossed } = trip.obstacles;
  // A step can take an actor out of a coin and into it again.
  const contacts = crossed.length > 0 ? onceEach(all, new Set(crossed.map(known))) : all;
  const under = steepest < 0 ? null : floorOf(trip.end, blocking, steepest);
  const floor = under && contactOf(1, under.normal, position, known(under.other as S));
  return { position, contacts, inside, stuck, floor };
}
