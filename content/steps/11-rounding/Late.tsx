import { planBy, sweepLeg } from '#core/3-move/leg';
import { along, Box, Run, simulate, Versus } from '#drawing';
import { defineFigure, island, Outcomes } from '#figure';
import { box, frames, vec } from '#scene/inputs';
import { pair, short } from '#scene/number';
import { byTimeAlone, entryTime, sweepOnly } from './broken';
import { Start } from './Start';

const FRAMES = 3;

const late = defineFigure({
  id: 'late-hit',
  caption: 'Three frames of the same move, with and without a look at where each one ends.',
  inputs: {
    a: box(1.1, 0, 1.2, 2),
    v: vec(1.3, 0),
    b: box(3.6, -1, 1, 3),
    frame: frames(FRAMES, 2),
  },
  presets: {
    'Just arrives': {},
    'A little faster': { v: { x: 1.4, y: 0 } },
    'A little slower': { v: { x: 1.2, y: 0 } },
  },
  draw({ a, v, b, frame }, bind) {
    const broken = simulate(a, FRAMES, (now) => ({
      ...now,
      ...sweepOnly(now, v, [b], byTimeAlone).position,
    }));
    const fixed = simulate(a, FRAMES, (now) => sweepLeg(planBy(now, v), [b]).end);
    return {
      picture: (
        <Versus
          overlay
          broken={['trust the time', broken]}
          fixed={['check the end too', fixed]}
          home={{ x: 0, y: -2.4, w: 7.2, h: 5.2 }}
          shows={[a, along(a, v), b, ...broken]}
          scenery={<Box role="solid" label="wall" {...bind('b')} rigid />}
        >
          {(boxes, side) => (
            <>
              <Run of={boxes} now={frame} role={side} facing={v} />
              {/* The arrow ends where the fixed player rests, so it is drawn over it. */}
              {side === 'fixed' && <Start bind={bind} />}
            </>
          )}
        </Versus>
      ),
      result: (
        <>
          <Outcomes
            broken={`ends at ${pair(broken[FRAMES]!)}.`}
            fixed={`ends at ${pair(fixed[FRAMES]!)}.`}
          />
          <span class="working">first frame’s time = {short(entryTime(a, v, b))}</span>
        </>
      ),
    };
  },
});

export default island(late);
