import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { deskIn, openExercise } from '../support/desk.js';

const ALL_PASS = /^(\d+) of \1 checks pass/;
/** Python's start takes seconds, and more on a busy machine. */
const STARTED = { timeout: 40_000 };

for (const [language, ending] of Object.entries({ python: 'py', lua: 'lua' })) {
  for (const step of ['05-sweep-1d', '07-swept-aabb']) {
    test(`step ${step} is done in ${language}, on one start of its runtime`, async ({ page }) => {
      const fetched: string[] = [];
      page.on(
        'request',
        (request) => request.url().includes('.wasm') && fetched.push(request.url()),
      );
      const desk = await openExercise(page, `/steps/${step}/?lang=${language}`);
      expect(fetched).toEqual([]);
      await desk.press('Run');
      await expect(desk.status).toContainText(/^(\d+) of (?!\1 )\d+ checks pass/, STARTED);

      // Each worker starts with a message to the sandbox's frame.
      const sandbox = page.frames().find((frame) => frame.url() === 'about:srcdoc');
      await sandbox.evaluate(() => {
        self.starts = 0;
        addEventListener('message', () => self.starts++);
      });
      await desk.run(readFileSync(`content/steps/${step}/exercise/solution.${ending}`, 'utf8'));
      await expect(desk.status).toContainText(ALL_PASS);
      const note = desk.root.getByText('Your code agrees').locator('..');
      const before = await note.textContent();
      for (const handle of await desk.root.locator('.picture [tabindex="0"]').all()) {
        await handle.press('ArrowRight');
      }
      await desk.root.locator('.picture [tabindex="0"]').first().press('ArrowRight');
      await expect(note).not.toHaveText(before);
      expect(await sandbox.evaluate(() => self.starts)).toBe(0);
      expect(fetched).toHaveLength(1);
    });
  }
}

test('a download that fails says so, and Run tries again', async ({ page }) => {
  await page.route('**/glue.wasm*', (route) => route.abort(), { times: 1 });
  const desk = await openExercise(page, '/steps/05-sweep-1d/?lang=lua');
  await desk.press('Run');
  await expect(desk.status).toContainText('Lua did not load');
  await desk.press('Run');
  await expect(desk.status).toContainText('checks pass', STARTED);
});

test('the console has assert and dir, frames come, and a class has its name', async ({ page }) => {
  await page.goto('/steps/07-swept-aabb/');
  const example = deskIn(page.locator('.example'));
  await example.run(`import { World } from 'swept-aabb';
    console.assert(true, 'never');
    console.assert(1 > 2, 'order');
    console.dir(new World());
    console.dir(new World().addActor({ x: 1, y: 2, w: 3, h: 4 }));
    cancelAnimationFrame(requestAnimationFrame(() => console.log('never')));
    let n = 0;
    requestAnimationFrame(function frame() {
      console.log(++n);
      if (n < 3) requestAnimationFrame(frame);
    });`);
  await expect(example.printed).toHaveText(
    /^Assertion failed: order\sWorld \{\}\s\{ x: 1, y: 2, w: 3, h: 4, .*\}\s1\s2\s3$/,
  );
});

test('code that is slow but answers is not taken for an endless loop', async ({ page }) => {
  const desk = await openExercise(page, '/steps/05-sweep-1d/');
  await desk.run(`export function sweepInterval() {
    for (const end = Date.now() + 8; Date.now() < end; );
    return null;
  }`);
  await expect(desk.status).toContainText('checks pass', STARTED);
});
