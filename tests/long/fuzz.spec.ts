import { packLink } from '../../src/ecs/link.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { button, heading, restore, upload } from '../browser/player.ts';
import { expect, test } from '../browser/site.ts';
import { BACKUP, CONQUEST_BACKUP } from '../storage/fixtures.ts';
import { damaged, mutated } from '../storage/mutations.ts';

// The readers are fuzzed far harder in tests/storage. This also takes what they accept on to the screen that shows it.
const RUNS = 60;

const BACKUPS = [BACKUP, CONQUEST_BACKUP];
const RECORDS = BACKUPS.flatMap(({ matches }) => matches.map(({ record }) => record)).filter(({ outcome }) => outcome);
const VILLAGES = BACKUPS.map(({ villages }) => villages[0].village);
const OPENED = '[role=slider], [type=range], .team-editor, button:text-is("Raid it")';

const byFile = (name) => (page, value, random) =>
  upload(page, button(page, name), damaged(JSON.stringify(value), random));

async function byLink(page, value, random) {
  await page.getByRole('textbox').fill(`#/open/${damaged((await packLink(value)).value, random)}`);
  await button(page, 'Open the link').click();
}

for (const [name, address, samples, give, accepted] of [
  ['links', '#/open', [...RECORDS, ...VILLAGES, BACKUP.arena], byLink, OPENED],
  ['records', '#/open', RECORDS, byFile('Open a file'), OPENED],
  ['villages', '#/open', VILLAGES, byFile('Open a file'), OPENED],
  ['battle files', '#/open', [BACKUP.arena], byFile('Open a file'), OPENED],
  ['rosters', '#/duel/roster', [BACKUP.roster], byFile('Load'), '[role=status]:has-text("Loaded")'],
  ['backups', '#/players', BACKUPS, byFile('Import'), 'button:text-is("Merge")'],
]) {
  test(`damaged ${name} open, or are refused in a sentence`, async ({ page }) => {
    await restore(page, BACKUP);
    const refusal = page.locator('.problem:not(:empty)');
    const refusals = [];
    for (let seed = 0; seed < RUNS; seed++) {
      const random = createRandom(seed);
      await page.goto(address);
      await give(page, mutated(random.pick(samples), random) ?? null, random);
      await refusal.or(page.locator(accepted)).first().waitFor();
      if (await button(page, 'Merge').isVisible()) {
        await button(page, 'Merge').click();
        await page.getByText(/^Imported/).waitFor();
      }
      refusals.push(...(await refusal.allTextContents()));
      await expect(page.getByText(/ran aground|Something went wrong/), `seed ${seed}`).toHaveCount(0);
      await page.goto('#/');
      await heading(page, 'Ahoy').waitFor();
    }
    for (const reason of refusals) expect(reason).toMatch(/^[A-Z].+\.$/s);
    expect([refusals.length > 0, refusals.length < RUNS]).toEqual([true, true]);
  });
}
