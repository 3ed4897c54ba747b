// The one place that knows which way is up. The solver's y always points down, so a world with
// `up: '+y'` is mirrored on its way in, and results on their way out.
import { against } from '../1-box/face.js';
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
   * `position`. A mirror rounds, so where it can, y comes from the start, the target or a face.
   */
  position(position: Vec2, shown: AABB, v: Vec2, faces: readonly Contact<AABB>[]): Vec2 {
    const start = this.y(shown.y, shown.h);
    const face = faces.find(({ normal, position: p }) => !normal.x && p.y === position.y);
    let y = this.y(position.y, shown.h);
    if (position.y === start) y = shown.y;
    else if (face) y = against(shown, face.other, this.vector(face.normal));
    else if (position.y === start + this.vector(v).y) y = shown.y + v.y;
    return { x: position.x, y: y + 0 };
  }

  contact<B extends AABB>(contact: Contact<B>, shown: AABB, v: Vec2): Contact<B> {
    if (!this.mirrored) return contact;
    const position = this.position(contact.position, shown, v, [contact]);
    return { ...contact, normal: this.vector(contact.normal), position };
  }

  result<R extends Move<AABB> & Partial<Walk<AABB>>>(result: R, shown: AABB, v: Vec2): R {
    if (!this.mirrored) return result;
    const { contacts, floor } = result;
    return {
      ...result,
      position: this.position(result.position, shown, v, floor ? [floor] : contacts),
      contacts: contacts.map((contact) => this.contact(contact, shown, v)),
      ...(floor && { floor: this.contact(floor, shown, v) }),
    };
  }
}
