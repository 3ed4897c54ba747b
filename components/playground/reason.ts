import type { AABB, Solid, Vec2 } from '#core';
import { inFrame, type MoveExplanation, type TimedLeg } from '#core/explain/move';
import { clamp } from '#drawing';
import { faceName, why } from '#figure';
import { turn } from '#scene/convention';
import { pair, short } from '#scene/number';
import type { Scene } from '#scene/playground';
import { onFrameClock, type Sweep } from './clock';
import { meetingOf, mostTelling, type Meeting } from './meeting';

/** Why one leg of a move hit one of its solids, or did not. */
export interface Reason extends Meeting {
  /** The leg's number, counted from 0. */
  readonly index: number;
  /** `sweep`, with its times as fractions of the frame. */
  readonly timed: Sweep;
  readonly sentence: string;
  /** The slug of the step that explains it. */
  readonly step: string;
}

type Cause = readonly [step: string, sentence: string];

const ROUNDING = '11-rounding';
const SLOPES = '16-slopes';

function whyHit({ sweep, contact, leg }: Meeting, scene: Scene): Cause {
  const { normal } = contact!;
  const face = `the ${faceName(normal)} face, normal ${pair(turn(normal, scene))}`;
  if (!sweep.hit)
    return [
      ROUNDING,
      'The division just misses it, but the move would end inside, and that counts.',
    ];
  if (faceName(normal) === 'slanted') {
    const isLast = sweep.slant?.entry === sweep.both?.entry;
    return [
      SLOPES,
      `${isLast ? 'The slant enters last' : 'It meets an end of the slant'}: ${face}.`,
    ];
  }
  if (faceName(normal) !== faceName(sweep.hit.normal))
    return ['13-platforms', `It meets a corner, which counts as ${face}.`];
  return [leg.start > 0 ? '09-slide' : '07-swept-aabb', why(sweep, turn(normal, scene))];
}

function whyInside(solid: Solid, { react }: Scene): Cause {
  if (solid.oneWay)
    return ['13-platforms', 'The mover starts inside it, and a one-way solid never pushes out.'];
  const next =
    react === 'cross'
      ? 'so there is nothing to enter'
      : 'and is first moved to the nearest free place';
  return [ROUNDING, `The mover starts inside it, ${next}.`];
}

/** The sweep alone would hit, so something else lets the mover by. */
function whyLetBy({ sweep, leg }: Meeting, solid: Solid, { react }: Scene): Cause {
  if (sweep.hit!.time > leg.time)
    return ['08-first-hit', 'It lies on the path, but another solid is hit first.'];
  if (react === 'cross')
    return ['12-moving-boxes', 'The mover only touches it, and never gets inside.'];
  if (solid.oneWay)
    return [
      '13-platforms',
      `It is one-way, and the mover does not come in by its ${solid.oneWay} face alone.`,
    ];
  if (leg.hits.length > 0 && leg.time === sweep.hit!.time)
    return [
      '10-seams',
      'It ties with another solid and loses: a y face beats a slant, then an x face, then a corner.',
    ];
  return [SLOPES, 'The mover only reaches its edge, and touching is not hitting.'];
}

function whyMissed({ sweep, leg, touches }: Meeting, timed: Sweep): Cause {
  if (touches) {
    const how = leg.v.x || leg.v.y ? 'slides along' : 'rests against';
    return [sweep.slant ? SLOPES : '10-seams', `The mover ${how} it, and touching is not hitting.`];
  }
  if (sweep.clears) return [SLOPES, 'It stays clear of the slant, in the corner that is cut off.'];
  if (sweep.reason !== 'late') return ['06-ray-vs-aabb', why(timed)];
  const { entry } = timed.both!;
  const limit = entry > 1 ? 'this frame' : `this leg ends at t = ${short(inFrame(leg, leg.time))}`;
  return [
    '06-ray-vs-aabb',
    `It is out of reach: the mover would enter at t = ${short(entry)}, after ${limit}.`,
  ];
}

/** What stands in for the legs of a mover that is stuck. */
function unmade(from: AABB, v: Vec2): TimedLeg<Solid> {
  const nothing = { hits: [], cleared: false, contacts: [], reaction: 'stop' } as const;
  return { from, v, target: from, end: from, time: 0, start: 0, span: 1, ...nothing };
}

/** `solid`, `a` and `v` are in the engine's convention, and the sentence is in the scene's. */
export function reasonFor(
  solid: Solid,
  { a, v, result }: { a: AABB; v: Vec2; result: MoveExplanation<Solid> },
  scene: Scene,
): Reason {
  const meetings = (result.stuck ? [unmade(a, v)] : result.legs).map((leg) =>
    meetingOf(leg, solid),
  );
  const meeting =
    scene.leg === undefined
      ? mostTelling(meetings, solid)
      : meetings[clamp(Math.round(scene.leg), 1, meetings.length) - 1]!;
  const timed = onFrameClock(meeting.sweep, meeting.leg);

  function cause(): Cause {
    if (scene.react === 'ignore') return ['09-slide', 'The reaction is ignore, so nothing counts.'];
    if (meeting.contact) return whyHit(meeting, scene);
    if (result.stuck)
      return [ROUNDING, 'The mover starts inside a solid and is stuck, so it goes nowhere.'];
    if (result.inside.includes(solid)) return whyInside(solid, scene);
    return meeting.sweep.hit ? whyLetBy(meeting, solid, scene) : whyMissed(meeting, timed);
  }
  const [step, sentence] = cause();
  return { ...meeting, index: meetings.indexOf(meeting), timed, sentence, step };
}
