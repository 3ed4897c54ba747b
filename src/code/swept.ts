// Swept collision for boxes, ramps and balls, from the course Swept.
// One file, with no dependencies. MIT licence.
// Once a frame, call `move`, `walk` or `moveBall` with velocity × dt.
// Call `carry` before a platform moves, and `tilesNear` to read a tile map.
export * from '#core/shapes';
export * from '#core/1-box/box';
export * from '#core/1-box/face';
export * from '#core/1-box/gap';
export * from '#core/2-sweep/slabs';
export * from '#core/1-box/ramp';
export * from '#core/1-box/gaps';
export * from '#core/3-move/hit';
export * from '#core/3-move/first-hits';
export * from '#core/3-move/leg';
export * from '#core/3-move/slide';
export * from '#core/3-move/escape';
export * from '#core/3-move/move';
export * from '#core/3-move/raycast';
export * from '#core/4-play/floor';
export * from '#core/4-play/detours';
export * from '#core/4-play/stride';
export * from '#core/4-play/walk';
export * from '#core/4-play/carry';
export * from '#core/2-sweep/circle';
export * from '#core/4-play/ball-hit';
export * from '#core/4-play/ball';
export * from '#core/4-play/crossed';
export * from './tiles';
