import { readFileSync } from 'node:fs';
import { packLink } from '../../src/ecs/link.ts';
import { arrive, button, downloaded, heading, link, upload } from './player.ts';
import { expect, test } from './site.ts';

const village = { name: 'Outpost', structures: [{ kind: 'town-hall', row: 17, column: 19 }] };
const routeTo = async (item) => `/open/${(await packLink(item)).value}`;

test('a percent-encoded link opens as the clean one would, followed or pasted', async ({ page, site }) => {
  const route = await routeTo(village);
  const isOpen = () => expect(page.getByText('Outpost').first()).toBeVisible();
  await page.goto(`./#${encodeURIComponent(route)}`);
  await isOpen();

  await arrive(page);
  const voyage = '/voyage?seed=4711&tier=1';
  await page.goto(`./#${encodeURIComponent(encodeURIComponent(voyage))}`);
  await expect(page.getByLabel('Seed, or a friend’s link')).toHaveValue('4711');

  const paste = async (path) => {
    await page.goto('./#/open');
    await page.getByLabel('Paste a link').fill(`Look: ${encodeURIComponent(`${site.url}#${path}`)} !`);
    await button(page, 'Open the link').click();
  };
  await paste(voyage);
  await expect(page).toHaveURL(`./#${voyage}`);
  await paste(route);
  await isOpen();

  // With its # encoded, the link asks for a page that no static host has.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`./${encodeURIComponent(`#${route}`)}`);
  await isOpen();
});

test('an address that leads nowhere says so', async ({ page }) => {
  await page.goto('./#/opne/1-abc');
  await expect(page.getByRole('alert')).toContainText('leads nowhere');
  await link(page, 'Open a link').click();
  await expect(heading(page, 'Open a link')).toBeVisible();
});

test('a long link gives way to the file, which a friend can open', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sent: await files[0].text() });
  });
  const record = JSON.parse(readFileSync('tests/fixtures/winning-raids.json', 'utf8')).at(-1);
  await arrive(page);
  await page.goto(`./#${await routeTo(record)}`);
  await button(page, 'Send this match').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('cut one off at 2,000');
  await expect(dialog).toContainText('works only on this device');
  await expect(dialog.locator('.row button')).toHaveText([
    'Share the file',
    'Download the file',
    'Share',
    'Copy the link',
  ]);
  await page.screenshot({ path: test.info().outputPath('long-link.png') });
  await button(page, 'Share the file').click();
  const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(sent).toBe(await downloaded(page, button(page, 'Download the file')));

  await page.goto('./#/open');
  await upload(page, button(page, 'Open a file'), sent);
  await expect(heading(page, 'Player 1 vs Player 2')).toBeVisible();
});

test('only a browser that is too old is told so', async ({ page }) => {
  const warning = page.getByText('This browser is too old');
  await page.goto('./');
  await expect(link(page, 'Import a backup')).toBeVisible();
  await expect(warning).toBeHidden();

  // A browser that lacks the feature is one to which its name means nothing.
  const css = await page.evaluate(async () => (await fetch(document.styleSheets[0].href)).text());
  await page.evaluate(
    (older) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync(older);
    },
    css.replaceAll(':has(', ':unknown('),
  );
  await expect(warning).toBeVisible();
});
