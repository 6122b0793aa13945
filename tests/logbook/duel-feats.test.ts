import { expect, test } from 'vitest';
import { monsters, startMatch } from '../../src/index.ts';
import { BARS } from '../../src/ui/logbook/feats.ts';
import { GUEST } from '../storage/device.ts';
import { anasDevice, computer, firstPlayed, firstWin, resultOf, store } from './playing.ts';

const IDS = monsters.map(({ id }) => id);
const FIRE = monsters.filter(({ type }) => type === 'Fire').map(({ id }) => id);
const GRASS = monsters.filter(({ type }) => type === 'Grass').map(({ id }) => id);
const ALL_FIRE = { teams: [FIRE.slice(0, 3), GRASS.slice(0, 3)] };
const TWO_FIRE = { teams: [[...FIRE.slice(0, 2), GRASS[3]], GRASS.slice(0, 3)] };

/** Ana's win, with the level that she played against. */
const win = (level, options = {}, isWanted?) => [computer(level), firstWin('duel', options, ['hard', level], isWanted)];
const loss = (level) => [computer(level), firstPlayed('duel', {}, ['easy', level], ({ winner }) => winner === 1)];
const withHealth = (least, most) => [
  computer('normal'),
  firstWin('duel', {}, ['normal', 'normal'], ({ healthLeft: [left] }) => left >= least && left <= most),
];

const SKILLED = {
  'duel-unscathed': [
    () => win('easy', {}, ({ defeated }) => defeated[1] === 0),
    () => win('easy', {}, ({ defeated }) => defeated[1] === 1),
  ],
  'duel-close': [() => withHealth(1, BARS.closeHealth), () => withHealth(BARS.closeHealth + 1, BARS.closeHealth + 15)],
  'duel-one-type': [() => win('normal', ALL_FIRE), () => win('normal', TWO_FIRE), () => win('easy', ALL_FIRE)],
  'duel-hard': [() => win('hard'), () => win('normal'), () => loss('hard')],
};

test.each(Object.entries(SKILLED))('%s is earned by skill alone', async (feat, [earning, ...short]) => {
  const tab = await anasDevice();
  const [rival, match] = earning();
  for (const play of short) await resultOf(tab, ...play());
  for (const options of [{ hasHint: true }, { ownRoster: true }]) await resultOf(tab, rival, match, options);
  await resultOf(tab, GUEST, match);
  expect(await tab.earned(tab.ana.id)).not.toContain(feat);
  expect(await resultOf(tab, rival, match)).toContain(feat);
});

test('duel-won takes a win that was played out, even with a hint', async () => {
  const tab = await anasDevice();
  const givenUp = startMatch('duel', {}, 1);
  givenUp.play(1, { kind: 'resign' });
  expect(await resultOf(tab, ...loss('normal'))).toEqual([]);
  expect(await resultOf(tab, computer('easy'), givenUp)).toEqual([]);
  expect(await resultOf(tab, ...win('easy'), { hasHint: true })).toEqual(['duel-won']);
});

test('a win from the second seat is that seat’s alone', async () => {
  const tab = await anasDevice();
  const match = firstPlayed('duel', {}, ['hard', 'hard'], ({ winner }) => winner === 1);
  await store(tab, [tab.ana, computer('hard')], match);
  await store(tab, [computer('hard'), GUEST], match);
  expect([await tab.earned(tab.ana.id), await tab.earned(null)]).toEqual([[], expect.arrayContaining(['duel-hard'])]);
});

test('monster and won-with each come with the twentieth monster', async () => {
  const tab = await anasDevice();
  const news = [];
  // Each foe is the team before, so the last two monsters are met only in the last Duel.
  const teams = [0, 3, 6, 9, 12, 15, 17].map((first) => IDS.slice(first, first + 3));
  for (const [index, team] of teams.entries()) {
    const feats = await resultOf(tab, ...win('easy', { teams: [team, teams[Math.max(0, index - 1)]] }));
    news.push(feats.filter((feat) => feat === 'monster' || feat === 'won-with'));
  }
  expect(news).toEqual([[], [], [], [], [], [], ['monster', 'won-with']]);
});
