import strongholds from '../../../data/voyage/strongholds.json' with { type: 'json' };
import { checksum } from '../../../ecs/checksum.ts';
import { BOSSES, EVENTS, EVOLUTIONS, FOES, RELICS, ROSTER, UPGRADES } from './content.ts';
import { FIGURES } from './figures.ts';

/** Raise it when the same seed and data would draw another chart, or other offers. */
const DRAWING_VERSION = 2;

/** Names the content that a seed is drawn from, so that a link can tell when its chart will differ. */
export const EDITION: string = checksum([
  DRAWING_VERSION,
  ...[ROSTER, FIGURES, FOES, BOSSES, RELICS, UPGRADES, EVOLUTIONS, EVENTS, strongholds],
]).toString(36);

/** The edition of the release whose links and voyages name none. */
export const FIRST_EDITION = '16m006';
