// The package's types. Its results keep the caller's own type of solid.
import type { Hit, Vec2 } from './shapes.js';

export type { AABB, Circle, Hit, Solid, Solids, Span, Vec2 } from './shapes.js';

/** A hit on one of many boxes. Its `time` is a fraction of the whole move. */
export interface Contact<S> extends Hit {
  readonly other: S;
}

/** What came of a move. `S` is the type of the solids that it was given. */
export interface Move<S> {
  /** Where the box's corner ends. */
  readonly position: Vec2;
  /** What it hit or entered, in order of time. */
  readonly contacts: readonly Contact<S>[];
  /** What it overlapped at the start, ignored ones aside. */
  readonly inside: readonly S[];
  /** True if it started inside something and could not get out, so that it has not moved. */
  readonly stuck: boolean;
}

/** What came of a walk. */
export interface Walk<S> extends Move<S> {
  /** What the actor rests on at the end, with time 1. Of several, the flattest, then the first. */
  readonly floor: Contact<S> | null;
}

/**
 * What a box does on meeting another. `slide` drops the motion into the face, `bounce` mirrors it
 * and `stop` ends the move. `cross` passes through with a contact, and `ignore` without one.
 */
export type Reaction = 'slide' | 'stop' | 'bounce' | 'cross' | 'ignore';
