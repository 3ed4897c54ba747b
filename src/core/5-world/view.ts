// The one place that knows which way is up. The solver's y always points down, so a world with
// `up: '+y'` is mirrored on its way in, and results on their way out.
import { against, DOWN, UP } from '../1-box/face.js';
import { FEW_FLOATS, gap } from '../1-box/gap.js';
import type { AABB, Contact, Move, Vec2, Walk } from '../types.js';

export class View {
  constructor(private readonly mirrored: boolean) {}

  /** A point, a move or a normal, going either way. */
  vector(v: Vec2): Vec2 {
    return this.mirrored ? { x: v.x, y: 0 - v.y } : v;
  }

  /** A box's y, going either way. */
  y(y: number, h: number): number {
    return this.mirrored ? 0 - (y + h) : y;
  }

  box({ x, y, w, h }: AABB): AABB {
    return { x, y: this.y(y, h), w, h };
  }

  /**
   * The caller's place for a box that set out from `shown` by `v`, and that the solver took to
   * `position`. A mirror rounds, so where it can, y comes from a face, the start or the target.
   */
  position(position: Vec2, shown: AABB, v: Vec2, touched: readonly AABB[]): Vec2 {
    if (!this.mirrored) return position;
    const isStill = position.x === shown.x && position.y === this.y(shown.y, shown.h);
    if (isStill) return { x: position.x, y: shown.y + 0 };
    const y = this.y(position.y, shown.h);
    const isAt = (place: number, size: number): boolean =>
      gap(y, place, (Math.abs(y) + shown.h + size) * FEW_FLOATS) === 0;
    let exact: number | undefined;
    for (const solid of touched) {
      const normal = y < solid.y - shown.h / 2 ? UP : DOWN;
      const flush = against(shown, solid, normal);
      // Of faces that are in line but for a last digit, it rests on the outermost.
      if (isAt(flush, solid.h) && (flush - (exact ?? flush)) * normal.y >= 0) exact = flush;
    }
    exact ??= [shown.y, shown.y + v.y].find((place) => isAt(place, Math.abs(shown.y)));
    return { x: position.x, y: (exact ?? y) + 0 };
  }

  contact<B extends AABB>(contact: Contact<B>, shown: AABB, v: Vec2): Contact<B> {
    if (!this.mirrored) return contact;
    const position = this.position(contact.position, shown, v, [contact.other]);
    return { ...contact, normal: this.vector(contact.normal), position };
  }

  result<R extends Move<AABB> & Partial<Walk<AABB>>>(result: R, shown: AABB, v: Vec2): R {
    if (!this.mirrored) return result;
    const { contacts, floor } = result;
    const touched = (floor ? [...contacts, floor] : contacts).map(({ other }) => other);
    return {
      ...result,
      position: this.position(result.position, shown, v, touched),
      contacts: contacts.map((contact) => this.contact(contact, shown, v)),
      ...(floor && { floor: this.contact(floor, shown, v) }),
    };
  }
}
