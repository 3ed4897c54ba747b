// `moveBall`: a circle that bounces, or slides, among solids.
import { at, dot, shifted, towards } from '../1-box/box.js';
import { gap, reaches, slackOf } from '../1-box/gap.js';
import { blocksFrom, type SolidHit } from '../3-move/hit.js';
import { planBy, type Leg, type Plan } from '../3-move/leg.js';
import { moveOf, type Move } from '../3-move/move.js';
import { aim, MOST_LEGS, slideAlong, slideOff } from '../3-move/slide.js';
import type { Circle, Hit, Solid, Solids, Vec2 } from '../shapes.js';
import { ballHit, distanceTo } from './ball-hit.js';

// [reflect]
/** `v`, mirrored in a face: what runs along it stays, and the rest turns. */
export function reflect(v: Vec2, normal: Vec2): Vec2 {
  // On a seam, the second contact must not undo the first one's bounce.
  if (dot(v, normal) >= 0) return v;
  const along = slideAlong(v, normal);
  // What cancels but for rounding is 0, or a graze would turn into a hit.
  return {
    x: gap(v.x, 2 * along.x, Math.abs(v.y) / 65536),
    y: gap(v.y, 2 * along.y, Math.abs(v.x) / 65536),
  };
}

// [ballLeg]
/** Sweeps a ball as far as its first hit. `from` is its centre and width. */
export function ballLeg({ from, v, target }: Plan, solids: Solids): Leg {
  const ball = { x: from.x, y: from.y, r: from.w / 2 };
  const around = shifted(from, { x: -ball.r, y: -ball.r });
  // A ball that is smaller by the slack decides, so it rolls over any seam.
  const slack = slackOf(from) / 2;
  const core = { x: ball.x, y: ball.y, r: ball.r - slack };
  let first: Hit | null = null;
  let other: Solid | null = null;
  for (const solid of solids) {
    if (!reaches(around, shifted(around, v), solid)) continue;
    const hit = ballHit(core, v, solid);
    if (hit === null || !blocksFrom(solid, hit.normal)) continue;
    // Half way through a one-way solid, it carries on.
    const sunk = distanceTo(ball, solid) < core.r - slack;
    if (solid.oneWay !== undefined && sunk) continue;
    if (first !== null && first.time <= hit.time) continue;
    first = hit;
    other = solid;
  }
  const free = { from, v, target, end: target, time: 1, cleared: false };
  if (first === null || other === null) return { ...free, hits: [] };
  // The whole ball gives the time and the place.
  const { time, normal, position } = ballHit(ball, v, other) ?? first;
  const end = at(from, position.x, position.y);
  return { ...free, end, time, hits: [{ time, normal, rank: 0, other }] };
}

// [rollTo]
/** The legs of a ball's move. */
export function rollTo(plan: Plan, solids: Solids, slides: boolean): Leg[] {
  let leg = ballLeg(plan, solids);
  const path = [leg];
  let on: readonly SolidHit[] = [];
  while (leg.time < 1 && path.length < MOST_LEGS) {
    on = leg.time > 0 ? leg.hits : on.concat(leg.hits);
    const rest = towards(leg.end, leg.target);
    const next = slides
      ? slideOff(leg, on)
      : reflect(rest, leg.hits[0]!.normal);
    if (next.x === 0 && next.y === 0) break;
    leg = ballLeg(aim(leg, next), solids);
    path.push(leg);
  }
  return path;
}

// [moveBall]
/** Moves a ball by `v`. It bounces, unless it `slides` like a player. */
export function moveBall(
  ball: Circle,
  v: Vec2,
  solids: Solids,
  slides = false,
): Move {
  const box = { x: ball.x, y: ball.y, w: 2 * ball.r, h: 2 * ball.r };
  const path = rollTo(planBy(box, v), solids, slides);
  return { ...moveOf(box, path), round: true };
}
