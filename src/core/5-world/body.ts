import type { AABB, Solid } from '../types.js';
import type { Filed } from './grid.js';

/** A box in a `World`. Assigning to its `x`, `y`, `w` or `h` is the same as `place`. */
export interface Body<Data = unknown> extends Solid {
  x: number;
  y: number;
  w: number;
  h: number;
  /** A solid blocks, an actor moves, and a sensor is a coin or a zone. */
  readonly kind: 'solid' | 'actor' | 'sensor';
  /** Whatever the caller gave when adding it. */
  readonly data: Data;
}

/** A body as the solver sees it, with y pointing down. */
export class Member<Data = unknown> implements Solid, Filed {
  declare x: number;
  declare y: number;
  declare w: number;
  declare h: number;
  /** The y that the caller sees. */
  declare shownY: number;
  keys: readonly number[] = [];
  stale = false;
  /** The solid that last carried this actor, and whether nothing has happened to it since. */
  carrier: Member<Data> | null = null;
  justCarried = false;
  readonly body: Body<Data>;

  constructor(
    /** `null` once the body is removed. */
    public world: { place(body: Body<Data>, box: AABB): void } | null,
    readonly kind: Body['kind'],
    data: Data,
    readonly oneWay: Solid['oneWay'],
    readonly cutCorner: Solid['cutCorner'],
    readonly order: number,
  ) {
    // Begun as a fraction, a field is changed in place, which suits an actor. Begun as `undefined`,
    // it holds a whole number with no pointer, which suits a tile. That takes a class for each.
    this.x = this.y = this.w = this.h = this.shownY = (kind === 'actor' ? NaN : undefined)!;
    // The solver would not see a change to these, so assigning to one throws.
    const fixed = {
      kind: constant(kind),
      oneWay: constant(oneWay),
      cutCorner: constant(cutCorner),
    };
    const fields = { ...FIELDS, ...fixed, [MEMBER]: { value: this } };
    this.body = Object.assign(Object.defineProperties({} as Body<Data>, fields), { data });
  }
}

export class Actor<Data> extends Member<Data> {}

export const bodyOf = <Data>({ body }: Member<Data>): Body<Data> => body;
const constant = (value: unknown): PropertyDescriptor => ({ value, enumerable: true });

const MEMBER = Symbol('member');
type Held<Data> = Body<Data> & { readonly [MEMBER]: Member<Data> };

/** What stands behind a body. A copy of one is only a box. */
export function memberOf<Data>(value: Body<Data> | AABB): Member<Data> | undefined {
  return (value as Held<Data> | undefined)?.[MEMBER];
}

/** The accessors are each body's own, so that `{ ...body }` copies them. */
const FIELDS = { x: field('x'), y: field('y', 'shownY'), w: field('w'), h: field('h') };

function field(name: keyof AABB, kept: keyof AABB | 'shownY' = name): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Held<unknown>): number {
      return this[MEMBER][kept];
    },
    set(this: Held<unknown>, value: number): void {
      const member = this[MEMBER];
      if (member.world) member.world.place(this, { ...this, [name]: value });
      else member[kept] = value;
    },
  };
}
