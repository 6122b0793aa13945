import * as v from 'valibot';
import { apply } from './apply.ts';
import { checkContent, checkSeas } from './content/check.ts';
import { RELICS, ROSTER, VESSELS } from './content/content.ts';
import { EDITION } from './content/edition.ts';
import { FIGURES } from './content/figures.ts';
import { drawChanges } from './draw/events.ts';
import { newMate } from './draw/offers.ts';
import { drawSeaChart } from './draw/sea-chart.ts';
import { runFiguresSchema, type Tier } from './rules.ts';
import { builtInLanding } from './siege-setup.ts';
import { randomFor, VOYAGE_FORMAT, type Voyage } from './state.ts';
import { FEATS, isOpen, type Unlocks } from './unlocks.ts';

const FIRST_MATES_DRAWN = 3;

export const EVERYTHING: Unlocks = { feats: Object.keys(FEATS), mates: ROSTER.monsters.map(({ id }) => id) };
/** Today's voyage is the same for everyone: every relic, and only the first mates that its seed draws. */
export const DAILY_UNLOCKS: Unlocks = { ...EVERYTHING, mates: [] };

export interface VoyageStart {
  seed: number;
  /** Counted from 1. */
  tier: number;
  unlocks: Unlocks;
  /** The id of the ship to set out in. By default, the first. */
  vessel?: string;
}

export function tierOf(number: number): Tier {
  const { name, scorePercent } = FIGURES.tiers[number - 1];
  return {
    number,
    name,
    scorePercent,
    hardships: FIGURES.tiers.slice(0, number).flatMap(({ hardship }) => hardship ?? []),
  };
}

/** Three monsters of different types that the seed draws, and then those that the player has opened. */
function muster(voyage: Voyage, { mates }: Unlocks): void {
  const shuffled = randomFor(voyage, 'muster').shuffle(ROSTER.monsters);
  const drawn = [...new Map(shuffled.map((species) => [species.type, species])).values()].slice(0, FIRST_MATES_DRAWN);
  const offered = new Set([...drawn, ...ROSTER.monsters.filter(({ id }) => mates.includes(id))]);
  const options = [...offered].map((species) => ({
    changes: [{ kind: 'recruit' as const, mate: newMate(voyage, species) }],
  }));
  voyage.step = { kind: 'muster', options };
}

/** The content cannot change while the program runs, so it is checked only for the first voyage. */
let isChecked = false;

export function newVoyage({ seed, tier, unlocks, vessel }: VoyageStart): Voyage {
  if (!isChecked) checkSeas();
  const { id, name, ships, changes } = VESSELS.find((each) => each.id === vessel) ?? VESSELS[0];
  const voyage: Voyage = {
    format: VOYAGE_FORMAT,
    seed,
    edition: EDITION,
    tier: tierOf(tier),
    rules: {
      ...v.parse(runFiguresSchema, FIGURES),
      typeChart: ROSTER.chart,
      landing: builtInLanding(),
      duel: FIGURES.duel,
    },
    vessel: { id, name },
    lockedRelics: RELICS.filter((relic) => !isOpen(relic, unlocks)).map((relic) => relic.id),
    seas: FIGURES.seas.map((sea) => ({ name: sea.name, land: sea.land, legs: sea.legs.length + 1 })),
    chart: drawSeaChart(seed),
    route: [],
    crew: [],
    ships: ships.map((size) => ({ size, damage: 0 })),
    gold: 0,
    relics: [],
    stars: 0,
    recruited: [],
    events: [],
    drafts: [],
    deferred: [],
    step: { kind: 'sail' },
    news: [],
  };
  if (!isChecked) checkContent(voyage);
  isChecked = true;
  for (const change of drawChanges(voyage, changes, randomFor(voyage, 'event')) ?? []) apply(voyage, change);
  voyage.news = [];
  muster(voyage, unlocks);
  return voyage;
}
