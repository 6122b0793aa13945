import typeChart from '../../data/chart.json' with { type: 'json' };
import monsters from '../../data/monsters.json' with { type: 'json' };
import relics from '../../data/relics.json' with { type: 'json' };
import figures from '../../data/voyage.json' with { type: 'json' };
import { checksum } from '../../ecs/checksum.ts';

/** Raise it when the same seed and data would draw another chart, or other offers. */
const DRAWING_VERSION = 1;

/** Names the content that a seed is drawn from, so that a link can tell when its chart will differ. */
export const EDITION: string = checksum([DRAWING_VERSION, typeChart, monsters, relics, figures]).toString(36);

/** The edition of the release whose links and voyages name none. */
export const FIRST_EDITION = '16m006';
