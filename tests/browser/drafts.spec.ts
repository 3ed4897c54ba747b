// An editor loses no code, and says nothing false about the code that it holds.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { attemptHash, deskIn, openExercise } from '../support/desk.js';

const STEP = '/steps/07-swept-aabb/';
const SOLUTION = readFileSync('content/steps/07-swept-aabb/exercise/solution.ts', 'utf8');

async function openDesk(page: Page, kind: string) {
  const exercise = await openExercise(page, STEP);
  return kind === 'exercise' ? exercise : deskIn(page.locator('.example'));
}

/** Holds back every script that the page asks for from here on, until the result is called. */
async function holdScripts(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

/** Clicks just before the last `return null` of the listing. */
async function clickAtReturn(desk) {
  const word = desk.listing.locator('span:text("return"):has(+ span:text-is("null"))').last();
  const x = await word.evaluate((span) => {
    const range = new Range();
    range.setStart(span.firstChild, span.textContent.indexOf('return'));
    return range.getBoundingClientRect().x - span.getBoundingClientRect().x;
  });
  await word.click({ position: { x: x + 1, y: 6 } });
}

for (const kind of ['exercise', 'example']) {
  test(`${kind}: two tabs follow each other, and keep what a Reset took`, async ({ context }) => {
    const first = await openDesk(await context.newPage(), kind);
    await first.write('// one');
    const second = await openDesk(await context.newPage(), kind);
    await second.editor.press('ControlOrMeta+End');
    await second.editor.pressSequentially(' two');
    await expect(first.editor).toHaveText('// one two');
    await first.editor.press('End');
    await first.editor.press('!');
    await expect(second.editor).toHaveText('// one two!');
    await first.press('Reset');
    await expect(second.editor).not.toContainText('// one');
    await second.press('Undo');
    await expect(first.editor).toHaveText('// one two!');
  });

  test(`${kind}: Reset, a space, Reset and Undo bring back the attempt`, async ({ page }) => {
    const desk = await openDesk(page, kind);
    await desk.write('// mine');
    await desk.press('Reset');
    await desk.editor.press('Space');
    await desk.press('Reset');
    await desk.press('Undo');
    await expect(desk.editor).toHaveText('// mine');
  });
}

test('a tab that missed the news keeps the other tab’s work', async ({ page, context }) => {
  await page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  const stale = await openExercise(page, STEP);
  await stale.write('// old');
  await (await openExercise(await context.newPage(), STEP)).write('// new');
  await page.waitForFunction(() => localStorage['swept:v1:draft:07-swept-aabb'] === '// new');
  await expect(stale.editor).toHaveText('// old');
  await stale.press('Reset');
  await stale.press('Undo');
  await expect(stale.editor).toHaveText('// new');
});

test('a draft outlasts two links, a Reset and a reload, and History restores it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const desk = await openExercise(page, STEP);
  await desk.write(`// mine <b>${'very '.repeat(30)}long</b>`);
  for (const code of ['// first', '// second']) {
    await page.goto(STEP + attemptHash(code));
    await desk.press('Use this code');
    await expect(desk.editor).toHaveText(code);
  }
  await desk.press('Reset');
  await expect(desk.root.getByText('came from a link')).toBeHidden();
  await page.reload();

  await desk.root.getByText('History (3)').click();
  const versions = desk.root.locator('.versions li');
  await expect(versions).toContainText([/second.*Before Reset/, /first.*link/, /mine <b>.*link/]);
  await versions.last().locator('summary').click();
  await expect(versions.last().locator('pre')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).include('.versions').setLegacyMode();
    expect((await axe.options({ iframes: false }).analyze()).violations).toEqual([]);
  }
  await versions.last().getByRole('button', { name: 'Restore' }).click();
  await expect(desk.editor).toContainText('// mine');
  await expect(desk.editor).toBeFocused();
});

test('typing lands where the reader clicked, before and after the editor loads', async ({
  page,
}) => {
  const desk = await openExercise(page, STEP);
  const starter = await desk.listing.textContent();
  const release = await holdScripts(page);
  await clickAtReturn(desk);
  await page.keyboard.type('earlyy');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await page.keyboard.type('still ');
  release();
  await expect(desk.editor).toBeFocused();
  await page.keyboard.type('late ');
  const at = starter.lastIndexOf('return null');
  expect(await page.evaluate(() => localStorage['swept:v1:draft:07-swept-aabb'])).toBe(
    `${starter.slice(0, at)}early\nstill late ${starter.slice(at)}`,
  );
});

test('keys typed after Edit are kept while an example’s editor loads', async ({ page }) => {
  const desk = await openDesk(page, 'example');
  const release = await holdScripts(page);
  await desk.press('Edit');
  await page.keyboard.type('/* a b */');
  await expect(desk.printed).toBeHidden();
  release();
  await expect(desk.editor).toHaveText(/^\/\* a b \*\/import/);
});

test('a result goes when its code does', async ({ page }) => {
  const desk = await openExercise(page, STEP);
  const figure = desk.root.locator('output');
  for (const change of [() => desk.press('Reset'), () => desk.editor.press('x')]) {
    await desk.run(SOLUTION);
    await expect(desk.status).toContainText(/^(\d+) of \1 checks pass/);
    await expect(figure).toContainText('Your code agrees');
    await change();
    await expect(desk.desk.locator('.results')).not.toContainText(/checks pass|✓/);
    await expect(figure).not.toContainText('Your code');
  }
});

test('failures stay during an edit, marked as old', async ({ page }) => {
  const desk = await openExercise(page, STEP);
  await desk.press('Run');
  await expect(desk.status).toContainText('checks pass');
  await desk.editor.press('Space');
  await expect(desk.status).toHaveText('Press Run to try this version.');
  await expect(desk.root.locator('.clues')).toContainText(/before your edit.*Expected/);
});

test('an example shows its built output only under its original code', async ({ page }) => {
  const desk = await openDesk(page, 'example');
  const output = desk.printed;
  const built = await output.textContent();
  await desk.run('console.log(6 * 7);');
  await expect(output).toHaveText('42');
  await page.reload();
  await expect(desk.root.getByText('Edited.')).toBeVisible();
  await expect(output).toHaveCount(0);
  await desk.press('Reset');
  await expect(output).toHaveText(built);
  await expect(desk.root.getByText('Edited.')).toBeHidden();
});

for (const [what, files] of [
  ['view', '**/view.*.js'],
  ['editor', '**/*.js'],
]) {
  test(`if the ${what} fails to load, Run says so, and works once it can`, async ({ page }) => {
    const desk = await openExercise(page, STEP);
    await page.route(files, (route) => route.abort());
    await desk.press('Edit');
    await expect(desk.root.getByRole('alert')).toContainText('did not load');
    await page.keyboard.type('/* mine */');
    await page.unroute(files);
    await desk.press('Run');
    await expect(desk.status).toContainText('checks pass');
    await expect(desk.editor).toContainText('/* mine */');
    await expect(desk.root.getByRole('alert')).toBeHidden();
  });
}

test('a link’s code leaves the address, so a reload neither asks nor puts it back', async ({
  page,
}) => {
  const desk = await openExercise(page, STEP + attemptHash('// theirs\r\n// too'));
  await expect(desk.editor).toContainText('// theirs');
  await expect(page).toHaveURL(/#exercise$/);
  await desk.press('Reset');
  await page.reload();
  await expect(desk.editor).toContainText('return null');
  await expect(desk.root.locator('.note')).toHaveCount(0);
});

test('with storage full, the page says only that the draft is not kept', async ({ page }) => {
  const desk = await openExercise(page, STEP);
  await desk.write('// short');
  await expect(desk.root).toContainText('Your draft stays');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Too much for the room that is left, so try half.
      }
    }
  });
  await desk.write('// a good deal longer');
  await expect(desk.root.getByRole('alert')).toContainText('storage is blocked or full');
  await expect(desk.root).not.toContainText('Your draft stays');
  await desk.press('Reset');
  await desk.press('Undo');
  await expect(desk.editor).toHaveText('// a good deal longer');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await desk.editor.press('!');
  await expect(desk.root).toContainText('Your draft stays');
  await expect(desk.root.getByRole('alert')).toBeHidden();
});
