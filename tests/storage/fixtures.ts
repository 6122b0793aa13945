import { readFileSync } from 'node:fs';

const loadFrom = (folder) => (name) => JSON.parse(readFileSync(`tests/fixtures/${folder}/${name}.json`, 'utf8'));

export const [ENTRIES, BACKUP, LINKS, VOYAGES] = ['entries', 'backup', 'links', 'voyages'].map(loadFrom('format-1'));

export const [VOYAGE_STATES, SERIES_MATCHES, MORE_LINKS, VIEW_DIGESTS] = [
  'voyage-states',
  'series',
  'links',
  'views',
].map(loadFrom('format-1-more'));

export const [ENTRIES_2, BACKUP_2, LINKS_2] = ['entries', 'backup', 'links'].map(loadFrom('format-2'));

export const [CONQUEST_ENTRIES, CONQUEST_BACKUP, CONQUEST_LINKS, CONQUEST_IDS] = [
  'entries',
  'backup',
  'links',
  'ids',
].map(loadFrom('format-2-conquest'));

export const [ENTRIES_3, BACKUP_3, LINKS_3] = ['entries', 'backup', 'links'].map(loadFrom('format-3'));

export const PUZZLE_ENTRIES_3 = loadFrom('format-3')('puzzles');
export const LOGBOOKS_3 = loadFrom('format-3')('logbooks');

/** The file has the first in full, and of the others only the fields that differ from it. */
export const VOYAGE_STATES_3 = loadFrom('format-3')('voyage-states').map((state, _, [first]) => ({
  ...first,
  ...state,
}));

/** Every voyage that is stored in an earlier format. */
export const OLD_VOYAGE_STATES = [
  ...[...VOYAGES.backup.voyages, ...BACKUP_2.voyages].map(({ state }) => state),
  ...VOYAGE_STATES,
];

export const FORMAT_1_MATCHES = [...BACKUP.matches, ...VOYAGES.backup.matches, ...SERIES_MATCHES];
