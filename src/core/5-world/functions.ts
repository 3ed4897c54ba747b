// The package's functions over a plain list of solids: the take-home file's, with checks and reactions.
import { positionOf } from '../1-box/finite.js';
import { endOf, planBy } from '../3-move/leg.js';
import { slideTo } from '../3-move/slide.js';
import { rollTo } from '../4-play/ball.js';
import { carry as carryUnchecked } from '../4-play/carry.js';
import { walkTo } from '../4-play/walk.js';
import { checkCallback, checkCircle, checkMover, checkPositive } from '../check.js';
import { checkReaction, checkSolid, checkSolids, checkVec } from '../check.js';
import type { AABB, Circle, Contact, Move, Reaction, Solid, Vec2, Walk } from '../types.js';
import { gaitOf, type GaitOptions } from './options.js';
import { follow, held, sorted, travel, tripTo, type Mover, type Obstacles } from './react.js';
import { itself, moveResult, walkResult } from './result.js';

/** A checked list, sorted by what `react` says of each solid. */
export function listed<S extends Solid>(
  solids: readonly S[],
  react: ((other: S) => Reaction | undefined) | undefined,
  usual: Reaction = 'slide',
): Obstacles<S> {
  checkSolids(solids);
  checkCallback(react, 'react');
  return sorted(solids, react ? (solid) => checkReaction(react(solid), usual) : undefined);
}

/**
 * Moves a box by `v` among solids. The earliest hit wins, and what is left of the move is swept
 * again. Unless it is `stuck`, the box ends inside no solid that blocks, and has passed through none.
 * Edges that differ only by rounding are the same edge, so a level plays the same in any units.
 *
 * `react` says what to do about a solid, and `undefined` means `'slide'`. It must be pure: it may be
 * asked more than once, and about solids that are not hit. A move ends after 32 bounces.
 *
 * At equal times a top or bottom face wins, then a ramp's slanted face, then a side, then a corner, so
 * the order of `solids` never changes where the box ends. A slanted face gives its true normal, and a
 * slide under gravity creeps down it: for a character, use `walk`.
 *
 * A box that starts inside a solid first goes, with no contact, to the nearest free place in line
 * with itself or a solid's side. If its centre starts in the open, it stays in the open on the way.
 * It is `stuck` if it can reach no such place within `w + h`, or if it starts in a `'stop'` solid. A
 * one-way solid never pushes a box out.
 */
export function move<S extends Solid>(
  box: AABB,
  v: Vec2,
  solids: readonly S[],
  react?: (other: S) => Reaction | undefined,
): Move<S> {
  checkMover(box, 'box');
  checkVec(v, 'v');
  return moveResult(travel(slideTo, planBy(box, v), listed(solids, react)), itself);
}

/**
 * `move`, with what a player expects. On a floor the box keeps all of `v.x`, uphill and down, and
 * does not creep while it stands. Unless it is jumping, it follows joined floors downhill. It slides
 * down a ramp that is too steep to be a floor, and cannot climb one by pushing at it.
 *
 * `contacts` tell of the path that it took: a ledge that it steps onto gives none.
 */
export function walk<S extends Solid>(
  box: AABB,
  v: Vec2,
  solids: readonly S[],
  options: GaitOptions<S> = {},
): Walk<S> {
  checkMover(box, 'box');
  checkVec(v, 'v');
  const gait = gaitOf(options);
  const walker: Mover = (plan, near) => walkTo(plan, near, gait);
  const trip = travel(walker, planBy(box, v), listed(solids, options.react));
  return walkResult(trip, itself, gait.steepest);
}

/**
 * Where a box ends when `lift` moves by `v`: carried if it rests on the lift, and pushed if it is in
 * the way. Call it before you move the lift, and leave the lift out of `solids`. The box is `crushed`
 * if it could not get clear. A one-way lift crushes nothing.
 */
export function carry(
  box: AABB,
  lift: Solid,
  v: Vec2,
  solids: readonly Solid[],
): { readonly position: Vec2; readonly crushed: boolean } {
  checkMover(box, 'box');
  checkSolid(lift, 'lift');
  checkVec(v, 'v');
  checkSolids(solids);
  const { position, crushed } = carryUnchecked(box, lift, v, solids);
  return { position: positionOf(position), crushed };
}

/**
 * Moves a circle by `v` among boxes, ledges and ramps. Where `react` has no opinion it bounces:
 * answer `'slide'` for a round player. Positions are its centre. A ball that starts inside a solid
 * may leave, and goes no deeper. A move ends after 32 bounces.
 */
export function moveBall<S extends Solid>(
  circle: Circle,
  v: Vec2,
  solids: readonly S[],
  react?: (other: S) => Reaction | undefined,
): { readonly position: Vec2; readonly contacts: readonly Contact<S>[] } {
  checkCircle(circle, 'circle');
  checkPositive(circle.r, 'circle.r');
  checkVec(v, 'v');
  const obstacles = listed(solids, react, 'bounce');
  const box = { x: circle.x, y: circle.y, w: 2 * circle.r, h: 2 * circle.r };
  const roller: Mover = (plan, near) => rollTo(plan, near, !!react);
  const path = follow(roller, held(planBy(box, v)), obstacles);
  const trip = tripTo(endOf(box, path), path, obstacles);
  const { position, contacts } = moveResult(trip, itself, true);
  return { position, contacts };
}
