import { beforeAll, describe, expect, test } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { CHANGES, useData } from './changed-data.ts';
import { newDevice } from './device.ts';
import {
  BACKUP,
  BACKUP_2,
  BACKUP_3,
  CONQUEST_BACKUP,
  CONQUEST_ENTRIES,
  CONQUEST_LINKS,
  ENTRIES,
  ENTRIES_2,
  ENTRIES_3,
  FORMAT_1_MATCHES,
  LINKS,
  LINKS_2,
  LINKS_3,
  MORE_LINKS,
  OLD_VOYAGE_STATES,
  VOYAGE_STATES_3,
  VOYAGES,
} from './fixtures.ts';

const importModules = () => [
  import('../../src/index.ts'),
  import('../../src/ecs/arena/log.ts'),
  import('../../src/ecs/arena/world.ts'),
  import('../../src/ecs/match.ts'),
  import('../../src/ecs/raid/village.ts'),
  import('../../src/ecs/raid/read-village.ts'),
  import('../../src/series/raid/read-series.ts'),
  import('../../src/series/voyage/read-state.ts'),
  import('../../src/series/voyage/score.ts'),
  import('../../src/series/voyage/seeds.ts'),
  import('../../src/series/voyage/view.ts'),
  import('../../src/series/voyage/voyage.ts'),
  import('../../src/storage/shared-item.ts'),
  import('../../src/ui/raid/editor/isle-size.ts'),
  import('../../src/ui/voyage/news.ts'),
  import('../voyage/playing.ts'),
];

async function loadGame(change) {
  useData(change);
  const game = await newDevice();
  for (const module of importModules()) Object.assign(game, await module);
  const { fresh, luckyAction, reloaded } = await import('../voyage/tiny-voyage.ts');
  return { ...game, fresh, luckyAction, reloaded, raids: await import('../../src/series/raid/series.ts') };
}

const VOYAGE_ENTRIES = [...VOYAGES.backup.voyages, ...BACKUP_2.voyages, ...BACKUP_3.voyages];
const STATES = [...OLD_VOYAGE_STATES, ...BACKUP_3.voyages.map(({ state }) => state), ...VOYAGE_STATES_3];

function openMatch(game, { record, series }) {
  const match = game.resumeMatch(record);
  const opened = [match.view(0), match.view(1), match.outcome(), game.Match.checksumOf(match)];
  if (!series) return opened;
  const played = game.raids.after(
    orThrow(game.readSeries(series)),
    match.outcome() ?? { stars: 3, destruction: 100, ticks: 1 },
  );
  return [opened, game.raids.next(played), game.raids.winningTime(played)];
}

function openVoyage(game, state) {
  const voyage = orThrow(game.readState(state));
  return [voyage, game.next(voyage), game.scoreOf(voyage), game.newsInWords(voyage), game.viewVoyage(voyage)];
}

/** A raid that starts today has today's health and damage, so only the village's own cost and layout must last. */
function openVillage(game, village) {
  const { figures, structures } = game.startMatch('raid', { village }).view(0);
  const cells = structures.map((structure) => game.cellsOf(structure, figures));
  return [
    orThrow(game.readVillage(village)),
    game.costOf(village.structures, game.rulesOf(village)),
    cells,
    figures.gates,
    figures.heroStart,
  ];
}

async function openLink(game, link) {
  const item = orThrow(await game.readSharedLink(link));
  if (item.kind === 'battle') return [item, [...orThrow(game.logOf(game.createArenaWorld(item.battle)))]];
  return item.kind === 'village' ? openVillage(game, item.village) : openMatch(game, item);
}

async function openEverything(game) {
  for (const [key, value] of Object.entries({
    ...ENTRIES,
    ...VOYAGES.entries,
    ...ENTRIES_2,
    ...CONQUEST_ENTRIES,
    ...ENTRIES_3,
  }))
    await game.put(key, value);
  const stored = await game.exportBackup();
  const backups = [BACKUP, VOYAGES.backup, BACKUP_2, CONQUEST_BACKUP, BACKUP_3].map(
    (backup) => new Blob([JSON.stringify(backup)]),
  );
  return {
    stored,
    alerts: game.alerts,
    backups: await Promise.all(backups.map(async (file) => orThrow(await game.readBackupFile(file)))),
    matches: [...FORMAT_1_MATCHES, ...BACKUP_2.matches, ...CONQUEST_BACKUP.matches, ...BACKUP_3.matches].map((match) =>
      openMatch(game, match),
    ),
    voyages: STATES.map((state) => openVoyage(game, state)),
    tiers: VOYAGE_ENTRIES.map(game.tierNameOf),
    villages: stored.villages.map(({ village }) => openVillage(game, village)),
    links: await Promise.all(
      [LINKS, MORE_LINKS, LINKS_2, CONQUEST_LINKS, LINKS_3].flatMap(Object.values).map((link) => openLink(game, link)),
    ),
    ownRoster: game.startMatch('duel', { roster: stored.roster }, 1).view(0).sides,
  };
}

let released;
let freshVoyage;

beforeAll(async () => {
  const game = await loadGame();
  released = await openEverything(game);
  freshVoyage = game.fresh(1);
});

describe.each(Object.entries(CHANGES))('the data %s', (_, change) => {
  let game;
  beforeAll(async () => {
    game = await loadGame(change);
  });

  test('gives another new voyage, and an old seed’s link says so', () => {
    expect(game.fresh(1).chart).not.toEqual(freshVoyage.chart);
    expect(game.isFromOtherEdition(`?seed=1&edition=${freshVoyage.edition}`)).toBe(true);
    expect(game.isFromOtherEdition('?seed=1&tier=1')).toBe(true);
  });

  test('opens every fixture as it was', async () => {
    const opened = await openEverything(game);
    expect(opened.alerts).toEqual([]);
    for (const part of Object.keys(released)) expect(opened[part], part).toEqual(released[part]);
  });

  test('lets every stored voyage be played to an end', () => {
    for (const [seed, state] of STATES.entries()) {
      const random = createRandom(seed);
      let voyage = orThrow(game.readState(state));
      // Its first steps are real battles. The rest are won, so that it draws all that it can from the changed data.
      for (let steps = 0; voyage.step.kind !== 'over'; steps++)
        voyage = game.after(voyage, steps < 2 ? game.easyAction(voyage) : game.luckyAction(voyage, random));
      expect(game.reloaded(voyage)).toEqual(voyage);
    }
  });

  test('builds new villages that outlive it', async () => {
    const village = game.newVillage('New');
    village.structures.push({ kind: 'cannon', row: 5, column: 12 });
    const asBuilt = openVillage(game, village);
    expect(openVillage(await loadGame(), village)).toEqual(asBuilt);
  });
});
