import { sweepInterval } from '#core';
import { timing } from '#core/explain/sweep';
import { Sum } from '#figure';
import { short } from '#scene/number';
import type { Interval } from './OnTheLine';

const MEANING = {
  hit: 'It gets in during this frame.',
  late: 'It gets in only after this frame.',
  past: 'The crossing is already over.',
  inside: 'It is already inside when the frame starts.',
};

/** The span of a sweep, with its working. */
export function Result({ p, v, min, max }: Interval) {
  const span = sweepInterval(p, v, min, max);
  if (!span) {
    return (
      <span>
        <b>Never: null.</b> v is 0 and p = {short(p)} is outside [{short(min)}, {short(max)}].
      </span>
    );
  }
  const reason = timing(span);
  const [first, last] = v > 0 ? [min, max] : [max, min];
  const solve = (end: number) => (
    <Sum form="(_ − _) / _" of={[end, p, v]} by={(end, p, v) => (end - p) / v} role="x" />
  );
  return (
    <>
      <span>
        <b class={reason === 'hit' ? 'hit' : undefined}>
          Inside from entry {short(span.entry)} to exit {short(span.exit)}.
        </b>{' '}
        {v === 0 ? 'v is 0, so it is inside for all time.' : MEANING[reason]}
      </span>
      {v !== 0 && (
        <span class="working">
          <span>entry = {solve(first)} </span>
          <span>exit = {solve(last)}</span>
        </span>
      )}
    </>
  );
}
