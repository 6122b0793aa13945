import { inspect } from '../browser/looking.ts';
import { arrive, button, heading, link, radio } from '../browser/player.ts';
import { expect, test } from '../browser/site.ts';
import { press, savedVoyage, setSail, takeStep } from '../browser/voyaging.ts';

test('a whole voyage is won offline, through screens that fit and are accessible', async ({ page, site }) => {
  await arrive(page);
  await page.getByText('Ready to play offline').waitFor();
  site.stop();
  await page.reload();

  const seen = new Set();
  const look = async (name, mustFit) => {
    if (!seen.has(name)) await inspect(page, name, { mustFit });
    seen.add(name);
  };
  const id = await setSail(page, '2');
  let saved = await savedVoyage(page, id);
  while (!saved.result) saved = await takeStep(page, id, look);

  const { chart, route } = saved.state;
  expect(new Set(route.map((lane, leg) => chart[leg][lane].kind)).size).toBe(6);
  await expect(heading(page, 'The isles are free!')).toBeVisible();
  await look('summary');
  await press(link(page, 'New voyage'));
  await expect(radio(page, 'Tier', 'Gale')).toBeChecked();
  await button(page, 'Back').click();
  await expect(link(page, /^Voyage/)).toContainText('1 win · 0 losses');

  for (const { id: match } of saved.matches.slice(-3)) {
    await page.goto(`#/replay/${match}`);
    await page.getByRole('slider').press('End');
    await expect(heading(page, `Ana vs ${chart.at(-1)[0].name}`)).toBeVisible();
  }
});
