// `move`: what a game calls once a frame.
import type { AABB, Hit, Solid, Solids, Vec2 } from '../shapes.js';
import { freed } from './escape.js';
import type { SolidHit } from './hit.js';
import { endOf, planBy, type Leg } from './leg.js';
import { slideTo } from './slide.js';

// [Contact]
/** A solid that a move ran into. `time` is a fraction of the whole move. */
export interface Contact extends Hit {
  readonly other: Solid;
}

/** It shares no vector with the solver, so a game may change it. */
export function contactOf(hit: SolidHit, time: number, p: Vec2): Contact {
  const normal = { x: hit.normal.x, y: hit.normal.y };
  const position = { x: p.x, y: p.y };
  return { time, normal, position, other: hit.other };
}

// [Move]
/** What came of a move. */
export interface Move {
  /** Where the box's corner ends. */
  readonly position: Vec2;
  readonly contacts: readonly Contact[];
  /** True if it started inside a solid and could not get out. */
  readonly stuck: boolean;
  /** The way that it went. */
  readonly path: readonly Leg[];
  /** True for a ball, whose positions are its centre. */
  readonly round: boolean;
}

// [moveOf]
/** The result of a path. A box with no path at all is stuck. */
export function moveOf(box: AABB, path: readonly Leg[]): Move {
  const contacts: Contact[] = [];
  let time = 0;
  for (const leg of path) {
    // A leg's time is a fraction of what was left of the move.
    time += (1 - time) * leg.time;
    if (leg.cleared) continue;
    for (const hit of leg.hits) contacts.push(contactOf(hit, time, leg.end));
  }
  const { x, y } = endOf(box, path);
  const stuck = path.length === 0;
  return { position: { x, y }, contacts, stuck, path, round: false };
}

// [slide]
/** Moves a free box by `v`, sliding along whatever it hits. */
export function slide(box: AABB, v: Vec2, solids: Solids): Move {
  return moveOf(box, slideTo(planBy(box, v), solids));
}

// [move]
/** Moves `box` by `v`, which is velocity × dt. Call this once a frame. */
export function move(box: AABB, v: Vec2, solids: Solids): Move {
  const free = freed(box, solids);
  if (free === null) return moveOf(box, []);
  return slide(free, v, solids);
}
