import { ahead, overlaps } from '../1-box/box.js';
import { positionOf } from '../1-box/finite.js';
import { FEW_FLOATS } from '../1-box/gap.js';
import { slantGap } from '../1-box/gaps.js';
import { planBy } from '../3-move/leg.js';
import { raycast } from '../3-move/raycast.js';
import { slideTo } from '../3-move/slide.js';
import { walkTo } from '../4-play/walk.js';
import { checkBox, checkCallback, checkMover, checkPositive, checkReaction } from '../check.js';
import { checkSolid, checkVec, refuse } from '../check.js';
import type { AABB, Contact, Move, Reaction, Solid, Vec2, Walk } from '../types.js';
import { Actor, bodyOf, Member, memberOf, type Body } from './body.js';
import { glideTo } from './glide.js';
import { Grid } from './grid.js';
import { acceptOf, checkOptions, gaitOf } from './options.js';
import type { Filter, PlatformOptions, Shoved, WalkOptions, WorldOptions } from './options.js';
import { hasMoved, shoveAll } from './platform.js';
import { held, sorted, travel, tripTo, type Mover } from './react.js';
import { contactOf, moveResult, walkResult } from './result.js';
import { offItsWay, onItsWay } from './search.js';
import { View } from './view.js';

const USUAL = { solid: 'slide', sensor: 'cross', actor: 'ignore' } as const;
const CHECKS = { solid: checkSolid, sensor: checkBox, actor: checkMover };
const STILL = { x: 0, y: 0 };
const isSolid = ({ kind }: Member | Body): boolean => kind === 'solid';

/**
 * Solids, actors and sensors in a spatial grid. Results and lists follow the order in which bodies
 * were added. Whatever throws, a callback included, leaves the world as it was, and changing the
 * world from inside a callback throws.
 */
export class World<Data = unknown> {
  /** Most moves never ask where other actors are, so those are filed apart, and only when asked. */
  readonly #fixed: Grid<Member<Data>>;
  readonly #all: Grid<Member<Data>>;
  readonly #view: View;
  readonly #hasFloors: boolean;
  #added = 0;
  #asking = 0;

  /** An empty world. */
  constructor(options: WorldOptions = {}) {
    checkOptions(options, ['cellSize', 'up']);
    const { cellSize = 32, up = '-y' } = options;
    checkPositive(cellSize, 'cellSize');
    if (!['-y', '+y', 'none'].includes(up)) refuse('up', '-y, +y or none', up);
    this.#fixed = new Grid(cellSize);
    this.#all = new Grid(cellSize, this.#fixed);
    this.#view = new View(up === '+y');
    this.#hasFloors = up !== 'none';
  }

  /** Adds a copy of a wall, floor, platform or ramp. Only a solid can be one-way, or a ramp. */
  addSolid(solid: Solid, data?: Data): Body<Data> {
    return this.#add(solid, 'solid', 'solid', data);
  }

  /** Adds a copy of a box that `move` can move. */
  addActor(box: AABB, data?: Data): Body<Data> {
    return this.#add(box, 'box', 'actor', data);
  }

  /** Adds a copy of a coin or a zone: actors cross it, and get a contact as they enter. */
  addSensor(box: AABB, data?: Data): Body<Data> {
    return this.#add(box, 'box', 'sensor', data);
  }

  /** Whether a body is in this world. */
  has(body: Body<Data>): boolean {
    return memberOf(body)?.world === this;
  }

  /** Every body, in the order in which they were added. It walks the whole grid: use it to debug. */
  bodies(): Body<Data>[] {
    return this.#all.search({ x: 0, y: 0, w: 0, h: 0 }, STILL, Infinity).map(bodyOf);
  }

  /** Takes a body out of the world for good. */
  remove(body: Body<Data>): void {
    const member = this.#toChange(body, 'body');
    (member.kind === 'actor' ? this.#all : this.#fixed).remove(member);
    member.world = null;
  }

  /** Moves a body with no sweep, and resizes it if `box` has a size. A solid keeps its other fields. */
  place(body: Body<Data>, box: AABB | Vec2): void {
    const member = this.#toChange(body, 'body');
    checkVec(box, 'box');
    const { w, h } = 'w' in box || 'h' in box ? (box as AABB) : member;
    const placed = { x: box.x, y: box.y, w, h, cutCorner: member.cutCorner };
    CHECKS[member.kind](placed, 'box');
    this.#put(member, placed, placed);
  }

  /**
   * `move` against the other bodies, which updates the actor. Where `react` has no opinion, it
   * slides on solids, crosses sensors and ignores other actors.
   */
  move(
    actor: Body<Data>,
    v: Vec2,
    react?: (other: Body<Data>) => Reaction | undefined,
  ): Move<Body<Data>> {
    const member = this.#toChange(actor, 'actor', 'actor');
    const trip = this.#travel(slideTo, member, v, STILL, react);
    const result = this.#view.result(moveResult(trip, bodyOf), actor, v);
    this.#put(member, result.position);
    return result;
  }

  /** The result that `move` would give, with nothing moved. A plain box asks "what if I stood here?". */
  check(
    actor: Body<Data> | AABB,
    v: Vec2,
    react?: (other: Body<Data>) => Reaction | undefined,
  ): Move<Body<Data>> {
    const member = memberOf(actor) && this.#own(actor as Body<Data>, 'actor', 'actor');
    checkMover(actor, 'actor');
    const box = member ?? this.#view.box(actor);
    const trip = this.#travel(slideTo, box, v, STILL, react);
    return this.#view.result(moveResult(trip, bodyOf), actor, v);
  }

  /** `walk` among the other bodies, which updates the actor. It reacts to them as `move` does. */
  walk(actor: Body<Data>, v: Vec2, options: WalkOptions<Data> = {}): Walk<Body<Data>> {
    const member = this.#toChange(actor, 'actor', 'actor');
    const gait = this.#hasFloors ? gaitOf(options) : { ...gaitOf(options), steepest: -1 };
    const reach = { x: gait.nudge, y: Math.max(gait.step, gait.snap) };
    const walker: Mover = (plan, near) => (this.#hasFloors ? walkTo : glideTo)(plan, near, gait);
    const trip = this.#travel(walker, member, v, reach, options.react);
    const result = this.#view.result(walkResult(trip, bodyOf, gait.steepest), actor, v);
    this.#put(member, result.position);
    return result;
  }

  /**
   * Moves a solid the whole way. It carries the actors that rest on its top and pushes those in its
   * path, never through another solid. `react` is asked about the moving solid too.
   *
   * An actor that stands across two moving solids keeps the one that carried it, while it rests on it.
   */
  moveSolid(
    solid: Body<Data>,
    v: Vec2,
    react?: (other: Body<Data>, actor: Body<Data>) => Reaction | undefined,
  ): Shoved<Data> {
    this.#toChange(solid, 'solid', 'solid');
    return this.moveSolids([solid], v, { react });
  }

  /** `moveSolid` for solids that move as one, or that have a stack on them. */
  moveSolids(
    solids: readonly Body<Data>[],
    v: Vec2,
    options: PlatformOptions<Data> = {},
  ): Shoved<Data> {
    this.#checkIdle();
    if (!Array.isArray(solids)) refuse('solids', 'an array', solids);
    const parts = new Set(solids.map((solid, i) => this.#own(solid, `solids[${i}]`, 'solid')));
    checkVec(v, 'v');
    checkOptions(options, ['react', 'stack']);
    const { stack = false, react } = options;
    checkCallback(react, 'react');

    const reaction = ({ body, kind }: Member<Data>, actor: Member<Data>): Reaction =>
      checkReaction(react?.(body, actor.body), kind === 'sensor' ? 'cross' : 'slide');
    const around = { fixed: this.#fixed, all: this.#all, reaction, carries: this.#hasFloors };
    // Nothing changes until every callback has returned.
    const shoves = this.#ask(() => shoveAll(parts, this.#view.vector(v), stack, around));
    for (const part of parts) this.#put(part, positionOf(ahead(part.body, v, 1)));
    const shoved: Shoved<Data> = { moved: [], crushed: [], contacts: [] };
    for (const [member, shove] of [...shoves].sort(([a], [b]) => a.order - b.order)) {
      const actor = member.body;
      for (const contact of shove.contacts)
        shoved.contacts.push({ ...this.#view.contact(contact, actor, v), actor });
      if (shove.crushed) shoved.crushed.push(actor);
      const moved = hasMoved(member, shove.position, member, v);
      if (moved) shoved.moved.push(actor);
      const { justCarried } = member;
      this.#put(member, this.#view.position(shove.position, actor, STILL, moved ? solids : []));
      if (shove.dragged || parts.has(member.carrier!)) member.carrier = shove.ridden;
      member.justCarried = shove.ridden ? shove.dragged : justCarried;
    }
    return shoved;
  }

  /** The bodies that overlap a box: of every kind, or those that `filter` lets through. */
  query(box: AABB, filter?: Filter<Data>): Body<Data>[] {
    checkBox(box, 'box');
    const accept = acceptOf(filter);
    const area = this.#view.box(box);
    // A slant runs between floats, so there alone the last digits do not count.
    const rounding = (Math.abs(area.x) + Math.abs(area.y) + area.w + area.h) * FEW_FLOATS;
    const found = this.#all
      .search(area, area, 0)
      .filter((member) => overlaps(box, member.body) && slantGap(area, member, rounding) < 0)
      .map(bodyOf);
    return accept ? this.#ask(() => found.filter((body) => accept(body))) : found;
  }

  /**
   * The first solid on the segment from `p` to `p + v`, or the first body that `filter` lets
   * through. A graze counts, so a ray along a floor hits the next tile. A ray does not hit a body
   * that it starts inside, or whose face it only leaves.
   */
  raycast(p: Vec2, v: Vec2, filter?: Filter<Data>): Contact<Body<Data>> | null {
    checkVec(p, 'p');
    checkVec(v, 'v');
    const accept = acceptOf(filter);
    const sees = (member: Member<Data>): boolean => (accept ?? isSolid)(member.body);
    const grid = accept ? this.#all : this.#fixed;
    const shown = { x: p.x, y: p.y, w: 0, h: 0 };
    const [point, by] = [this.#view.box(shown), this.#view.vector(v)];
    // It searches a few cells first, and the whole ray only if nothing is near.
    for (let cells = 2; ; cells *= 4) {
      const length = Math.max(Math.abs(v.x), Math.abs(v.y)) / grid.size;
      const share = cells < Math.min(length, 1000) ? cells / length : 1;
      const near = grid.search(point, positionOf(ahead(point, by, share)), 0);
      const hit = this.#ask(() => raycast(point, by, near.filter(sees)));
      // The end of a share is rounded, so only a hit well short of it is sure to be the first.
      if (share < 1 && !(hit && hit.time <= share / 2)) continue;
      if (!hit) return null;
      const other = bodyOf(hit.other as Member<Data>);
      return this.#view.contact(contactOf(hit.time, hit.normal, hit.position, other), shown, v);
    }
  }

  /** Moves `box`, which is as the solver sees it, by the caller's `v`. Nothing is changed. */
  #travel(mover: Mover, box: AABB, v: Vec2, reach: Vec2, react: WalkOptions<Data>['react']) {
    checkVec(v, 'v');
    checkCallback(react, 'react');
    const plan = held(planBy(box, this.#view.vector(v)));
    const grid = react ? this.#all : this.#fixed;
    for (let bodies = onItsWay(grid, plan, reach); ;) {
      if (bodies.length === 0) return tripTo(plan.target, [], sorted(bodies));
      const plain = !react && bodies.every(isSolid);
      const trip = travel(mover, plan, plain ? sorted(bodies) : this.#sorted(bodies, box, react));
      const more = offItsWay(grid, plan, reach, trip.path);
      if (!more || more.length <= bodies.length) return trip;
      bodies = more;
    }
  }

  #sorted(bodies: readonly Member<Data>[], mover: AABB, react: WalkOptions<Data>['react']) {
    const ask = (other: Member<Data>): Reaction =>
      other === mover ? 'ignore' : checkReaction(react?.(other.body), USUAL[other.kind]);
    return this.#ask(() => sorted(bodies, ask));
  }

  /** Sets a body's place and size, as the caller sees them. */
  #put(member: Member<Data>, { x, y }: Vec2, { w, h }: AABB = member): void {
    member.x = x + 0;
    member.shownY = y + 0;
    member.y = this.#view.y(y, h) + 0;
    member.w = w + 0;
    member.h = h + 0;
    member.justCarried = false;
    if (member.kind === 'actor') this.#all.addLater(member);
    else this.#fixed.add(member);
  }

  #add(box: Solid, name: string, kind: Body['kind'], data: Data | undefined): Body<Data> {
    CHECKS[kind](box, name);
    this.#checkIdle();
    const { oneWay, cutCorner } = box;
    if (kind !== 'solid' && oneWay !== undefined)
      refuse('box.oneWay', 'left out, since only a solid can be one-way', oneWay);
    if (kind !== 'solid' && cutCorner !== undefined)
      refuse('box.cutCorner', 'left out, since only a solid can be a ramp', cutCorner);
    const Kind = kind === 'actor' ? Actor : Member;
    const member = new Kind(this, kind, data as Data, oneWay, cutCorner, this.#added++);
    this.#put(member, box, box);
    return member.body;
  }

  #toChange(body: Body<Data>, name: string, kind?: Body['kind']): Member<Data> {
    this.#checkIdle();
    return this.#own(body, name, kind);
  }

  #own(body: Body<Data>, name: string, kind?: Body['kind']): Member<Data> {
    const member = memberOf(body);
    if (member?.world === null) {
      throw new RangeError(`${name} must be a body of this world; got one that has been removed`);
    }
    if (member?.world !== this) refuse(name, 'a body of this world', body);
    if (kind && member.kind !== kind) refuse(`${name}.kind`, `"${kind}"`, member.kind);
    return member;
  }

  /** Runs the caller's callbacks, which may read the world but not change it. */
  #ask<T>(work: () => T): T {
    this.#asking++;
    try {
      return work();
    } finally {
      this.#asking--;
    }
  }

  #checkIdle(): void {
    if (this.#asking > 0) throw new Error('A World cannot change inside a callback');
  }
}
