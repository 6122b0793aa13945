import { playOut } from '../../bench/balance/voyages.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { createBot, monsters, resumeMatch, startMatch } from '../../src/index.ts';
import { RELICS } from '../../src/series/voyage/content/content.ts';
import { newMatch } from '../../src/storage/matches.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { FEATS } from '../../src/ui/logbook/feats.ts';
import { result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, heading, link, radio, tamper } from './player.ts';
import { expect, test } from './site.ts';
import { currentCaptain } from './voyage-states.ts';

const NAME = 'Wilhelmina Wetherby';
const PAGES = ['Feats', 'Monsters', 'Relics', 'Stars'];

/** A Duel that seat 0 wins with its next ability. */
function nearlyWon() {
  for (let seed = 1; ; seed++) {
    const match = startMatch('duel', {}, seed);
    playOut(match, [createBot('duel', 'normal', seed), createBot('duel', 'easy', seed)]);
    const { commands, outcome, ...record } = match.record();
    const { seat, command } = commands.at(-1);
    const isPlainWin = outcome.winner === 0 && outcome.defeated[1] > 0 && outcome.healthLeft[0] > 50;
    if (isPlainWin && seat === 0 && command.kind === 'ability')
      return { ...command, match: resumeMatch({ ...record, commands: commands.slice(0, -1), outcome: null }) };
  }
}

async function winDuel(page) {
  const { match, ability } = nearlyWon();
  const saved = newMatch([await currentCaptain(page), { kind: 'computer', level: 'easy', seed: 1 }], snapshotOf(match));
  await tamper(page, `unfinished:${saved.id}`, saved);
  await page.goto(`#/duel/match/${saved.id}`);
  await page.locator('.orders .ability').nth(ability).click();
  await expect(heading(page, 'Victory!')).toBeVisible();
}

async function inspectPages(page, name) {
  for (const each of PAGES) {
    await radio(page, 'Page', each).click();
    await inspect(page, `${name}-${each}`);
  }
}

test('a feat is announced once, leads to the logbook, and its pennant is then flown at the result', async ({
  page,
}) => {
  await arrive(page, { name: NAME });
  await winDuel(page);
  await expect(link(page, 'New feat')).toContainText('Win a Duel');
  await inspect(page, 'announced', { mustFit: true });
  await link(page, 'New feat').click();
  const feat = button(page, /^Win a Duel/);
  await expect(feat).toBeFocused();
  await feat.click();
  await expect(page.getByText(`${NAME} the Duellist`)).toBeVisible();

  await radio(page, 'Page', 'Monsters').click();
  await page.locator('.gallery .button').first().click();
  await expect(page.getByRole('dialog')).toContainText('Attack');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(result(page)).toContainText(`${NAME} the Duellist`);
  await expect(link(page, 'New feat')).toBeHidden();
  await inspect(page, 'flown', { mustFit: true });
});

test('several feats fit Fleet’s result, which has the least room', async ({ page }) => {
  await arrive(page, { name: NAME });
  const match = startMatch('fleet', {}, 1);
  playOut(match, [createBot('fleet', 'hard', 1), createBot('fleet', 'easy', 1)]);
  const saved = newMatch([await currentCaptain(page), { kind: 'computer', level: 'hard', seed: 1 }], snapshotOf(match));
  await tamper(page, `finished:${saved.id}`, saved);
  await page.goto(`#/fleet/match/${saved.id}`);
  await expect(link(page, /new feats/)).toBeVisible();
  await inspect(page, 'fleet', { mustFit: true });
});

test('a first visit by a link opens Guest’s empty logbook, which leads to Records and back', async ({ page }) => {
  await page.goto('./#/logbook?player=somebody&page=nonsense');
  await expect(page.getByText(`0 of ${FEATS.length} feats`)).toBeVisible();
  await inspectPages(page, 'empty');
  await link(page, 'Records').click();
  await link(page, 'Logbook').click();
  await expect(heading(page, 'Logbook')).toBeVisible();
});

/** Opens a logbook with most things in it, written behind the game's back. */
async function openFilled(page) {
  await arrive(page, { name: NAME });
  const { id: owner } = await currentCaptain(page);
  const most = (kind, things) => things.flatMap(({ id }, place) => (place % 5 === 3 ? [] : `${kind}:${id}`));
  const marks = [
    ...FEATS.flatMap(({ id, goal }, place) => (goal === 1 && place % 3 !== 1 ? id : [])),
    ...['monster', 'evolved', 'won-with'].flatMap((kind) => most(kind, monsters)),
    ...most('relic', RELICS),
    ...['boss-met:kraken', 'boss-met:admiral-pinch', 'boss-beaten:admiral-pinch'],
  ];
  const stars = Object.fromEntries(CONQUEST.map(({ id }, place) => [id, 3 - Math.floor(place / 5)]));
  await tamper(page, `logbook:${owner}`, { format: 1, owner, marks, pennant: 'win' });
  await tamper(page, `conquest:${owner}`, { format: 1, owner, stars });
  await page.goto('#/logbook');
  await expect(page.getByText(`${NAME} the Liberator`)).toBeVisible();
}

test('a well-filled logbook fits every screen', async ({ page }) => {
  await openFilled(page);
  await inspectPages(page, 'filled');
});

test('what has been met opens its card, and Guest has met none of it', async ({ page }) => {
  await openFilled(page);
  for (const [each, name, words] of [
    ['Monsters', /Kraken/, 'Attack'],
    ['Relics', RELICS[0].name, RELICS[0].text],
  ]) {
    await radio(page, 'Page', each).click();
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toContainText(words);
    await inspect(page, `card-${each}`);
    await button(page, 'Close').click();
  }
  await radio(page, 'Player', 'Guest').click();
  await expect(heading(page, `Relics 0 of ${RELICS.length}`)).toBeVisible();
});
