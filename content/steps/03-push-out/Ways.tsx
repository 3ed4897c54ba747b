import { pushOut, type Vec2 } from '#core';
import { waysOut } from '#core/1-box/pairs';
import { along, Box, centre, Label, Line, Rect, Stage, Yours } from '#drawing';
import { defineFigure, island } from '#figure';
import { box } from '#scene/inputs';
import { pair, short } from '#scene/number';

/** In the order of `waysOut`. */
const NAMES = ['up', 'left', 'right', 'down'];
const SIDES = ['above', 'left', 'right', 'below'] as const;

const length = ({ x, y }: Vec2) => short(Math.hypot(x, y));

export const ways = defineFigure({
  id: 'ways',
  caption: 'While the player a overlaps the wall b, there are four ways out.',
  inputs: { a: box(4.5, 3.5, 2, 2), b: box(5, 3, 6, 4) },
  presets: {
    'In the side': {},
    'In the top': { a: { x: 8, y: 2, w: 2, h: 2 } },
    'Wholly inside': { a: { x: 8.5, y: 4, w: 2, h: 2 }, b: { x: 5, y: 2, w: 6, h: 6 } },
    'A tie': { a: { x: 4, y: 2, w: 2, h: 2 } },
    Touching: { a: { x: 3, y: 3.5, w: 2, h: 2 } },
  },
  draw({ a, b }, bind) {
    const push = pushOut(a, b);
    const all = push ? waysOut(a, b) : [];
    const best = all.findIndex(({ x, y }) => x === push?.x && y === push.y);
    return {
      picture: (
        <Stage
          label="Box a in box b, with an arrow for each way out."
          home={{ x: 0, y: -0.5, w: 16, h: 11 }}
          shows={[a, b, ...all.map((way) => along(a, way))]}
        >
          <Box role="solid" label="wall b" {...bind('b')} />
          <Box role="mover" rigid {...bind('a')} />
          {all.map((way, i) => {
            const out = along(a, way);
            const [role, look] = i === best ? (['hit'] as const) : (['plain', 'ghost'] as const);
            return (
              <g key={i}>
                <Rect of={out} role={role} look="ghost" />
                <Line through={[centre(a), centre(out)]} role={role} look={look} head />
                <Label of={out} text={`${NAMES[i]} ${length(way)}`} role={role} side={SIDES[i]} />
              </g>
            );
          })}
          <Yours />
        </Stage>
      ),
      result: push ? (
        <>
          <span>
            Shortest is <b class="hit">{NAMES[best]}</b>: push a by {pair(push)}.
          </span>
          <span class="working">
            {all.map((way, i) => (
              <span key={i}>
                {NAMES[i]} = {short(way.x + way.y)}{' '}
              </span>
            ))}
          </span>
        </>
      ) : (
        <span>The boxes do not overlap, so there is no push.</span>
      ),
    };
  },
});

export default island(ways);
