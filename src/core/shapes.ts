// The shapes. y points down.

// [Vec2]
/** A point or a displacement. y points down. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

// [AABB]
/** An axis-aligned box: its top-left corner and its size. */
export interface AABB extends Vec2 {
  readonly w: number;
  readonly h: number;
}

// [Solid]
/** A box that stands in the way. It may have no thickness. */
export interface Solid extends AABB {
  /** The only face that blocks. "top" makes a ledge to jump up through. */
  readonly oneWay?: 'top' | 'bottom' | 'left' | 'right' | undefined;
  /**
   * Makes it a ramp: what is left when this half of the box is cut off.
   * "top-left" is a floor that rises to the right, and the bottom two are
   * sloped ceilings. Only a floor ramp can be one-way, and only at its top.
   */
  readonly cutCorner?:
    'top-left' | 'top-right' | 'bottom-left' | 'bottom-right' | undefined;
}

/** All that a move could run into. */
export type Solids = readonly Solid[];

// [Circle]
/** A circle: its centre and its radius. */
export interface Circle extends Vec2 {
  readonly r: number;
}

// [Span]
/** A stretch of time, in frames: 0 is the start of this frame and 1 its end. */
export interface Span {
  readonly entry: number;
  readonly exit: number;
}

// [Hit]
/** The first touch of a sweep. */
export interface Hit {
  /** The fraction of the move made before the touch, from 0 to 1. */
  readonly time: number;
  /** A unit vector that points out of the face that was hit. */
  readonly normal: Vec2;
  /** Where the point, the box's corner or the circle's centre is then. */
  readonly position: Vec2;
}
