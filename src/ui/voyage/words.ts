import type { Army, Hero } from '../../ecs/raid/figures.ts';
import type { Build } from '../../series/voyage/relic.ts';
import type { Deed } from '../../series/voyage/score.ts';
import type { StopKind } from '../../series/voyage/stop.ts';
import type { Feat } from '../../series/voyage/unlocks.ts';
import { counted, listed } from '../controls/words.ts';

export const STOP_TITLES: Record<StopKind, string> = {
  isle: 'Wild isle',
  elite: 'Elite',
  blockade: 'Blockade',
  stronghold: 'Stronghold',
  pit: 'Pit',
  unknown: 'Unknown',
  cove: 'Cove',
  harbour: 'Harbour',
  boss: 'Boss',
};

export const BUILD_WORDS: Record<Build, string> = {
  burn: 'burning',
  poison: 'poison',
  switch: 'switching',
  shield: 'shields',
  guns: 'gunnery',
};

export const HERO_WAYS: Record<Hero, string> = {
  king: 'Tough enough to stand under fire. He fights up close, and his axe hits everything around him.',
  queen: 'Shoots over walls, and her eagle arrow blasts a crowd of buildings. She needs troops to draw the fire.',
};

export const FEAT_WORDS: Record<Feat, string> = {
  'first-boss': 'Beat a boss',
  'second-boss': 'Beat two bosses in a voyage',
  'three-elites': 'Beat three elites in a voyage',
  'evolved-crew': 'Have three evolved mates',
  win: 'Win a voyage',
};

export const DEED_WORDS: Record<Deed, (count: number) => string> = {
  stop: (count) => `${counted(count, 'stop')} reached`,
  sea: (count) => `${counted(count, 'boss', 'bosses')} on the way`,
  elite: (count) => `${counted(count, 'elite')} beaten`,
  star: (count) => counted(count, 'star'),
  evolution: (count) => counted(count, 'evolved mate'),
  relic: (count) => counted(count, 'relic'),
  gold: () => 'Gold left',
  win: () => 'The last boss',
  mate: (count) => `${counted(count, 'mate')} standing`,
  ship: (count) => `${counted(count, 'ship')} afloat`,
};

export function armyInWords(army: Army): string {
  return listed(Object.entries(army).flatMap(([troop, count]) => (count > 0 ? [counted(count, troop)] : [])));
}
