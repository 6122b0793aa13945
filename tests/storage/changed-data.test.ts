import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { orThrow } from '../../src/ecs/result.ts';
import { CHANGES, useData } from './changed-data.ts';
import { newDevice } from './device.ts';
import {
  BACKUP,
  BACKUP_2,
  CONQUEST_BACKUP,
  CONQUEST_ENTRIES,
  CONQUEST_LINKS,
  ENTRIES,
  ENTRIES_2,
  FORMAT_1_MATCHES,
  LINKS,
  LINKS_2,
  MORE_LINKS,
  VOYAGE_STATES,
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
  import('../../src/series/voyage/choices.ts'),
  import('../../src/series/voyage/read-state.ts'),
  import('../../src/series/voyage/seeds.ts'),
  import('../../src/series/voyage/voyage.ts'),
  import('../../src/storage/shared-item.ts'),
  import('../../src/ui/raid/editor/isle-size.ts'),
  import('../../src/ui/voyage/news.ts'),
  import('../../bench/balance/voyages.ts'),
];

async function loadGame(change) {
  useData(change);
  const game = await newDevice();
  for (const module of importModules()) Object.assign(game, await module);
  return { ...game, raids: await import('../../src/series/raid/series.ts') };
}

const VOYAGE_ENTRIES = [...VOYAGES.backup.voyages, ...BACKUP_2.voyages];
const STATES = [...VOYAGE_ENTRIES.map(({ state }) => state), ...VOYAGE_STATES];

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
  const prices = ['heal', 'repair', 'recruit', 'relic'].map((kind) => game.priceOf(voyage, kind));
  return [voyage, game.next(voyage), game.scoreOf(voyage), game.newsInWords(voyage), prices];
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
  for (const [key, value] of Object.entries({ ...ENTRIES, ...VOYAGES.entries, ...ENTRIES_2, ...CONQUEST_ENTRIES }))
    await game.put(key, value);
  const stored = await game.exportBackup();
  const backups = [BACKUP, VOYAGES.backup, BACKUP_2, CONQUEST_BACKUP].map(
    (backup) => new Blob([JSON.stringify(backup)]),
  );
  return {
    stored,
    alerts: game.alerts,
    backups: await Promise.all(backups.map(async (file) => orThrow(await game.readBackupFile(file)))),
    matches: [...FORMAT_1_MATCHES, ...BACKUP_2.matches, ...CONQUEST_BACKUP.matches].map((match) =>
      openMatch(game, match),
    ),
    voyages: STATES.map((state) => openVoyage(game, state)),
    tiers: VOYAGE_ENTRIES.map(game.tierNameOf),
    villages: stored.villages.map(({ village }) => openVillage(game, village)),
    links: await Promise.all(
      [LINKS, MORE_LINKS, LINKS_2, CONQUEST_LINKS].flatMap(Object.values).map((link) => openLink(game, link)),
    ),
    ownRoster: game.startMatch('duel', { roster: stored.roster }, 1).view(0).sides,
  };
}

let released;
let freshVoyage;

beforeAll(async () => {
  const game = await loadGame();
  released = await openEverything(game);
  freshVoyage = game.startVoyage(1, 1, 'king');
});

describe.each(Object.entries(CHANGES))('the data %s', (_, change) => {
  let game;
  beforeAll(async () => {
    game = await loadGame(change);
  });

  test('gives another new voyage, and an old seed’s link says so', () => {
    expect(game.startVoyage(1, 1, 'king').chart).not.toEqual(freshVoyage.chart);
    expect(game.isFromOtherEdition(`?seed=1&edition=${freshVoyage.edition}`)).toBe(true);
    expect(game.isFromOtherEdition('?seed=1&tier=1')).toBe(true);
  });

  test('opens every fixture as it was', async () => {
    const opened = await openEverything(game);
    expect(opened.alerts).toEqual([]);
    for (const part of Object.keys(released)) expect(opened[part], part).toEqual(released[part]);
  });

  test('lets every stored voyage be played to an end', () => {
    for (const state of STATES) {
      let voyage = orThrow(game.readState(state));
      while (voyage.step.kind !== 'over') {
        const action = game.nextAction(voyage, { level: 'easy', budget: 20 });
        voyage = orThrow(game.readState(JSON.parse(JSON.stringify(game.after(voyage, action)))));
      }
    }
  });

  test('builds new villages that outlive it', async () => {
    const village = game.newVillage('New');
    village.structures.push({ kind: 'cannon', row: 5, column: 12 });
    const asBuilt = openVillage(game, village);
    expect(openVillage(await loadGame(), village)).toEqual(asBuilt);
  });
});

test('a seed’s link that names no edition is of the first release’s data', async () => {
  const game = await loadGame((data) => {
    // These are the files that an edition names.
    for (const name of ['chart', 'monsters', 'relics', 'voyage'])
      data[name] = JSON.parse(readFileSync(`src/frozen/format-1/${name}.json`, 'utf8'));
  });
  expect(game.isFromOtherEdition('?seed=1&tier=1')).toBe(false);
});
