import type { AABB } from '#core';
import { explainMove, inFrame } from '#core/explain/move';
import { along, around, centre, during, Label, Line, Player, Rect, Stage, Yours } from '#drawing';
import { defineFigure, island } from '#figure';
import { box, slider, timeline, vec } from '#scene/inputs';
import { pair, short } from '#scene/number';
import { solids } from '#scene/solids';
import { Normals } from './journey';
import { check, FLOOR, HOME, WALL } from './room';
import { Scenery } from './Scenery';

const STANDING = { x: 0, y: 4, w: 2, h: 2 };

const halfway = (p: AABB, q: AABB): AABB => along(p, along(q, p, -1), 0.5);
/** A line across a leg at half its height. Down a wall, the legs' labels stand level with these. */
const beside = (p: AABB, q: AABB): AABB => ({
  ...around([p, q]),
  y: centre(halfway(p, q)).y,
  h: 0,
});

export const legs = defineFigure({
  id: 'legs',
  caption: 'One frame’s move, leg by leg. Each hit drops the part that goes into its face.',
  inputs: {
    a: box(0, 0, 2, 2),
    v: vec(12, 8),
    b: solids(FLOOR, WALL),
    legs: slider('Legs taken', 2, { min: 1, max: 2, step: 1 }),
    t: timeline('Time', 1),
  },
  check,
  presets: {
    'Floor, then wall': {},
    Landing: { v: { x: 8, y: 8 } },
    Walking: { a: STANDING, v: { x: 6, y: 3 } },
    'Down a wall': { a: { x: 8, y: 0, w: 2, h: 2 }, v: { x: 4, y: 3 } },
    'In a corner': { a: { ...STANDING, x: 9 }, v: { x: 3, y: 3 } },
    Jumping: { a: STANDING, v: { x: 5, y: -4 } },
  },
  draw({ a, v, b, legs, t }, bind) {
    const moved = explainMove(a, v, b);
    const taken = legs < 2 ? moved.legs.slice(0, 1) : moved.legs;
    // A leg's own times run from 0 to 1, and the slider's run through the whole frame.
    const contacts = taken.flatMap((leg) =>
      leg.contacts.map((hit) => ({ ...hit, time: inFrame(leg, hit.time) })),
    );
    const next = moved.legs[taken.length];
    const floor = contacts.some(({ normal }) => normal.y < 0) ? 'a floor' : 'no floor';
    const wall = moved.legs[0]?.hits[0]?.normal.x ?? 0;
    const now = next ? Math.min(t, taken[0]!.time) : t;
    return {
      picture: (
        <Stage
          label="A player’s move among solids, leg by leg."
          home={HOME}
          shows={[a, along(a, v), ...b]}
        >
          <Scenery a={bind('a')} v={bind('v')} b={bind('b')} />
          {taken.map(({ from, end, target: to, hits }, i) => {
            const normal = hits[0]?.normal;
            const kept = moved.legs[i + 1]?.target ?? end;
            return (
              <g key={i}>
                {(end.x !== from.x || end.y !== from.y) && (
                  <>
                    <Rect of={end} role="mover" look="ghost" />
                    <Line through={[from, end].map(centre)} role="hit" />
                    <Label
                      of={
                        wall
                          ? beside(from, end)
                          : i
                            ? halfway(from, end)
                            : centre(halfway(from, end))
                      }
                      text={`leg ${i + 1}`}
                      role="hit"
                      side={wall < 0 ? 'left' : wall > 0 ? 'right' : 'above'}
                    />
                  </>
                )}
                {normal && <Line through={[kept, to].map(centre)} role="plain" look="ghost" />}
                {normal && !i && <Label of={centre(halfway(kept, to))} text="drop" side="right" />}
              </g>
            );
          })}
          {next && <Line through={[next.from, next.target].map(centre)} role="mover" head />}
          {next && <Label of={centre(next.target)} text="keep" role="mover" />}
          <Player at={during(moved.legs[0]?.from ?? a, moved, now)} facing={v} />
          <Normals of={contacts} size={a} t={t} />
          <Yours />
        </Stage>
      ),
      result: (
        <>
          {next ? (
            <span>
              <b class="hit">So far at {pair(next.from)}</b>, with {pair(next.v)} still to sweep.
            </span>
          ) : (
            <span>
              <b class="hit">Ends at {pair(moved.position)}</b>, touched {floor}.
              {moved.inside.length > 0 && ' It started inside a solid: see step 11.'}
            </span>
          )}
          {taken.map(({ v, time, hits: [hit] }, i) => (
            <span key={i} class="working">
              leg {i + 1}: {pair(v)}{' '}
              {hit ? `hits at t = ${short(time)}, normal ${pair(hit.normal)}` : 'is clear'}
            </span>
          ))}
        </>
      ),
    };
  },
});

export default island(legs);
