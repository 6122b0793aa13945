import { readFileSync } from 'node:fs';

const load = (name) => JSON.parse(readFileSync(`tests/fixtures/format-1/${name}.json`, 'utf8'));

export const [ENTRIES, BACKUP, LINKS, VOYAGES] = ['entries', 'backup', 'links', 'voyages'].map(load);
