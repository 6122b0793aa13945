import { expect, test } from 'vitest';
import { recordedRaid } from '../../bench/balance/conquest/recordings.ts';
import { best } from '../../src/bots/bot.ts';
import { TICKS_A_SECOND } from '../../src/ecs/raid/figures.ts';
import { resumeMatch, startMatch } from '../../src/index.ts';
import { idOfVillage, starsFrom, VILLAGE_NUMBERS } from '../../src/series/raid/conquest-progress.ts';
import { after, next, startRun, winningTime } from '../../src/series/raid/series.ts';
import { BARS } from '../../src/ui/logbook/feats.ts';
import classicRaids from '../fixtures/winning-raids.json';
import { anasDevice, resultOf } from './playing.ts';

const VILLAGE = { kind: 'village', name: 'A village' };

function conquer(tab, village, match) {
  const conquest = idOfVillage(village);
  const alsoStore = (transaction, { record }) =>
    tab.mergeConquest(transaction, tab.ana.id, { stars: starsFrom(conquest, record.outcome) });
  return resultOf(tab, VILLAGE, match, { conquest, followUp: { alsoStore } });
}

/** The village's recorded raid, which retreats as soon as it has a star. */
function forOneStar(village) {
  const match = startMatch('raid', { conquest: village }, 0);
  const { commands } = recordedRaid(village);
  for (let tick = 0; match.view(0).stars === 0; tick++) {
    for (const { command } of commands.filter((each) => each.tick === tick)) match.play(0, command);
    match.tick();
  }
  match.play(0, { kind: 'retreat' });
  return match;
}

/** Sends the hero against the nearest building, again and again. */
function byHeroAlone(village) {
  const match = startMatch('raid', { conquest: village }, 0);
  while (!match.outcome()) {
    const {
      errand,
      structures,
      units: [hero],
    } = match.view(0);
    const standing = structures.filter(({ kind, health }) => kind !== 'wall' && health > 0);
    const { row, column } = best(
      standing,
      (each) => -Math.abs(each.row - hero.row) - Math.abs(each.column - hero.column),
    );
    if (!errand) match.play(0, { kind: 'send', to: [row, column] });
    match.tick();
  }
  return match;
}

test('razed takes all three stars, and hero-alone takes them with no troop', async () => {
  const tab = await anasDevice();
  expect(await conquer(tab, 1, forOneStar(1))).toEqual([]);
  expect(await conquer(tab, 1, resumeMatch(recordedRaid(1)))).toEqual(['razed']);
  expect(await conquer(tab, 1, byHeroAlone(1))).toEqual(['hero-alone']);
});

test('a test raid earns nothing, and nor does a raid that is not Conquest’s', async () => {
  const tab = await anasDevice();
  const razed = byHeroAlone(1);
  for (const options of [{ countsAs: 'nothing' }, {}]) await resultOf(tab, VILLAGE, razed, options);
  expect(await tab.earned(tab.ana.id)).toEqual([]);
});

test('razed-swiftly comes with the third swift village, conquered with the last win, and star with the last star', async () => {
  const tab = await anasDevice();
  const last = VILLAGE_NUMBERS.at(-1);
  const news = {};
  for (const village of VILLAGE_NUMBERS) {
    const match = village === last ? forOneStar(last) : resumeMatch(recordedRaid(village));
    for (const feat of await conquer(tab, village, match)) news[feat] = village;
  }
  const swift = VILLAGE_NUMBERS.filter((each) => recordedRaid(each).ticks <= BARS.swiftSeconds * TICKS_A_SECOND);
  expect(news).toEqual({ razed: 1, 'razed-swiftly': swift[2], conquered: last });
  expect(await conquer(tab, last, resumeMatch(recordedRaid(last)))).toEqual(['star']);
});

test('classic-run comes with the last raid of a run', async () => {
  const tab = await anasDevice();
  const news = [];
  let run = startRun('king');
  for (const record of classicRaids.filter(({ setup }) => setup.hero === 'king')) {
    const { series } = next(run);
    const match = resumeMatch(record);
    run = after(series, match.outcome());
    news.push(await resultOf(tab, VILLAGE, match, { series, followUp: { bestTicks: winningTime(run) } }));
  }
  expect(news).toEqual([[], [], ['classic-run']]);
});
