import type { Solid } from '#core';
import { inFrame, type TimedLeg } from '#core/explain/move';
import { faceName } from '#figure';
import { turn } from '#scene/convention';
import { exact, pair, short } from '#scene/number';
import { href } from '#site/href';
import { runsAlong } from './meeting';
import { namesOf } from './summary';
import type { Working } from './working';

/** Keeps each `(x, y)` and `t = 1` on one line. */
const unbroken = (text: string): string =>
  text.replace(/\(\S+, |\bt = /g, (start) => start.replaceAll(' ', '\u00a0'));

function Leg({ leg, working: { scene, b, place } }: { leg: TimedLeg<Solid>; working: Working }) {
  const { end, contacts, reaction } = leg;
  const normal = leg.hits[0]?.normal;
  const ramp = b.find((solid) => runsAlong(leg, solid));
  const met = contacts.map(({ other }) => other);
  return (
    <>
      {ramp && `along ${namesOf([ramp], b)} `}to {unbroken(pair(place(end)))}
      {met.length > 0 && `, ${normal ? 'against' : 'through'} ${namesOf(met, b)}`}
      {normal && (
        <>
          {' '}
          at <b class="hit time">t = {short(inFrame(leg, leg.time))}</b>: {faceName(normal)} face,
          normal {unbroken(pair(turn(normal, scene)))}, {reaction}
        </>
      )}
    </>
  );
}

/** The move in words, in the reader's own convention. While `quiet`, it is not read aloud. */
export function Outcome({ working, quiet }: { working: Working; quiet: boolean }) {
  // A run's picture is of all its frames, and this is of the first.
  const told = working.scene.frames ? undefined : 'still';
  const { b, chosen, result, reason, place } = working;
  const end = place(result.position);
  const unhit = result.inside.includes(b[chosen]!) ? 'not hit' : 'missed';
  return (
    <output aria-live={quiet ? 'off' : 'polite'} tabIndex={0}>
      <span data-told={told}>
        {/* Every digit, since one float is often the whole story. */}
        <b>
          {result.stuck ? 'Stuck' : 'Ends'} at ({exact(end.x)}, {exact(end.y)}).
        </b>{' '}
        {result.inside.length > 0 && `It starts inside ${namesOf(result.inside, b)}.`}
      </span>
      {reason && (
        <span class="why" data-told={told}>
          <b class={reason.contact && 'hit'}>
            b{chosen + 1} is {reason.contact ? 'hit' : unhit} on leg {reason.index + 1}.
          </b>{' '}
          {unbroken(reason.sentence)}{' '}
          <a href={href(`/steps/${reason.step}/`)}>See step&nbsp;{reason.step.slice(0, 2)}.</a>
        </span>
      )}
      {result.legs.map((leg, i) => (
        <span key={i} data-told={told}>
          Leg {i + 1}: <Leg leg={leg} working={working} />.
        </span>
      ))}
    </output>
  );
}
