import { readFileSync } from 'node:fs';
import { packLink } from '../../src/ecs/link.ts';
import { heading } from './player.ts';
import { expect, test } from './site.ts';

test.use({ sitePath: '/games/isles/' });

const manifest = JSON.parse(readFileSync('dist/web/manifest.webmanifest', 'utf8'));
const village = { name: 'Outpost', structures: [{ kind: 'town-hall', row: 17, column: 19 }] };

/** Posts the form that the manifest describes, from outside the game, as a share sheet does. */
async function share(page, site, { file, ...texts }) {
  const { action, method, enctype, params } = manifest.share_target;
  await page.goto('about:blank');
  await page.setContent(`<form action="${new URL(action, site.url)}" method="${method}" enctype="${enctype}">
    <textarea name="${params.text}">${texts.text ?? ''}</textarea>
    <input name="${params.url}" value="${texts.url ?? ''}">
    <input name="${params.files[0].name}" type="file">
  </form>`);
  const files = file ? { name: 'shared.txt', mimeType: 'text/plain', buffer: Buffer.from(file) } : [];
  await page.locator('[type=file]').setInputFiles(files);
  await page.locator('form').evaluate((form) => form.submit());
}

test('links and files that are shared to the game open, offline and under a sub-path', async ({ page, site }) => {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  site.stop();

  await share(page, site, { text: `Raid this! ${site.url}#/open/${(await packLink(village)).value}` });
  await expect(page.getByText('Outpost').first()).toBeVisible();
  await share(page, site, { text: 'Beat my score', url: `${site.url}#/voyage?seed=4711&tier=1` });
  await expect(page).toHaveURL('./#/voyage?seed=4711&tier=1');
  for (const route of ['join', 'move']) {
    const address = `${site.url}#/${route}/${(await packLink({ route })).value}`;
    await share(page, site, { text: address });
    await expect(page).toHaveURL(address);
  }
  await share(page, site, { text: 'village.txt', file: JSON.stringify({ ...village, name: 'Filed Fort' }) });
  await expect(page.getByText('Filed Fort').first()).toBeVisible();

  await share(page, site, { file: readFileSync('tests/fixtures/format-3/backup.json') });
  await expect(page.getByRole('alert')).toContainText('A backup is imported under Players');
  await share(page, site, { text: 'Hello' });
  await expect(page.getByRole('alert')).toContainText('That is not a link');
  await expect(page.getByLabel('Paste a link')).toHaveValue('Hello');

  // What was shared is not kept.
  await page.reload();
  await heading(page, 'Open a link').waitFor();
  expect(await page.evaluate(async () => (await (await caches.open('shared')).keys()).length)).toBe(0);
  await expect(page.getByLabel('Paste a link')).toHaveValue('');
});

test('the screenshots are of the sizes that the manifest gives, and are not kept offline', async ({ page }) => {
  await page.goto('./');
  expect(new Set(manifest.screenshots.map(({ form_factor }) => form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of manifest.screenshots) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured).toBe(sizes);
    expect(readFileSync('dist/web/sw.js', 'utf8')).not.toContain(src);
  }
});
