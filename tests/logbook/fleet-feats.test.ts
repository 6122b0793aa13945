import { expect, test } from 'vitest';
import hunts from '../../src/data/hunts.json';
import { BARS } from '../../src/ui/logbook/feats.ts';
import { anasDevice, computer, firstPlayed, firstWin, resultOf } from './playing.ts';

const QUICK = { size: 7, ships: [4, 3, 2] };

/** Ana's win, with the level that she played against and how it is stored. */
const win = (level, options, ...search) => [
  computer(level),
  firstWin('fleet', options, ['hard', level], ...search),
  {},
];
const inShots = (least, most) => win('easy', {}, ({ shots: [shots] }) => shots >= least && shots <= most);
const losing = (ships, options, firstSeed?) => win('easy', options, ({ sunk }) => sunk[0].length === ships, firstSeed);

function hunt(challenge, isWanted?) {
  const match = firstWin('fleet', hunts[challenge].options, ['hard', 'easy'], isWanted);
  return [computer('normal'), match, { series: { kind: 'hunt', challenge }, countsAs: 'nothing' }];
}
const missing = (misses) => hunt('smugglers', ({ shots, hits }) => shots[0] - hits[0] === misses);
const silencing = (ships) => hunt('smugglers', (outcome) => outcome.hunt.silenced === ships);

const SKILLED = {
  'fleet-unsunk': [() => losing(0, {}, 42), () => losing(1, {}), () => losing(0, QUICK)],
  'fleet-sharp': [
    () => inShots(1, BARS.sharpShots),
    () => inShots(BARS.sharpShots + 1, BARS.sharpShots + 2),
    () => win('easy', QUICK),
  ],
  'fleet-hard': [() => win('hard', {}), () => win('normal', {}), () => win('hard', QUICK)],
  'hunt-won': [() => hunt('armada'), () => hunt('smugglers'), () => hunt('corsairs'), () => hunt('corsairs')],
  'hunt-no-miss': [() => missing(0), () => missing(1)],
  'hunt-silent': [() => silencing(3), () => silencing(2)],
};

test.each(Object.entries(SKILLED))('%s is earned by skill alone', async (feat, [earning, ...short]) => {
  const tab = await anasDevice();
  const [rival, match, options] = earning();
  for (const play of short) await resultOf(tab, ...play());
  await resultOf(tab, rival, match, { ...options, hasHint: true });
  expect(await tab.earned(tab.ana.id)).not.toContain(feat);
  expect(await resultOf(tab, rival, match, options)).toContain(feat);
});

test('fleet-won takes a win on any board, and not a Hunt', async () => {
  const tab = await anasDevice();
  const lost = firstPlayed('fleet', QUICK, ['easy', 'normal'], ({ winner }) => winner === 1);
  expect(await resultOf(tab, computer('normal'), lost)).toEqual([]);
  expect(await resultOf(tab, ...missing(1))).not.toContain('fleet-won');
  expect(await resultOf(tab, ...win('easy', QUICK))).toEqual(['fleet-won']);
});
