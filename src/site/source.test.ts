import { expect, test } from 'bun:test';
import { cut } from './source';

test('a listing is the declaration with its comment, and nothing else', () => {
  expect(cut('src/core/1-box/pairs.ts', ['overlaps'])).toMatch(
    /^\/\*\* Whether[^]*\nexport function overlaps[^]*\n}$/,
  );
});

test('a missing declaration fails the build', () => {
  expect(() => cut('src/core/1-box/pairs.ts', ['overlap'])).toThrow(
    'declares nothing called "overlap"',
  );
});
