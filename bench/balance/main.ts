import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { HARD_BUDGET } from '../../src/bots/duel/hard.ts';
import { printError } from '../../src/cli/terminal.ts';
import { builtInRoster, readRosterFile } from '../../src/ecs/duel/roster.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read, wholeNumber } from '../../src/ecs/schema.ts';
import { recordRaids } from './conquest/recordings.ts';
import { reportConquest } from './conquest/report.ts';
import { reportDuels, reportHard } from './duel-report.ts';
import { reportHunts } from './hunts.ts';
import { reportPicks } from './pick-report.ts';
import { reportStrongholds } from './strongholds.ts';
import { reportVoyages } from './voyage-report.ts';

/** About 2 ms a move. */
const QUICK_BUDGET = 2000;
const HELP = `Usage: npm run balance -- [--only duel|voyage|picks|conquest] [--roster FILE] [--duels N] [--voyages N] [--full] [--record]

Plays seeded Duel tournaments, Voyages and raids, and judges the roster, the bots and the campaigns by them.
  --only     one of the reports. That of picks, which weighs each relic and upgrade, is long and is made only by name
  --roster   a roster file to judge in place of the built-in one. Only Duel is then played
  --duels    duels between equals (10,000); each other pairing plays a fifth as many
  --voyages  seeds for each kind of player (400), or for the picks (2,000)
  --full     only the shipped Hard against Easy and Normal, on --duels duels each (100)
  --record   only records a three-star raid on each of Conquest's villages again, after its data has changed`;

function countOf(flag: string, given: string | number): number {
  return orThrow(read(wholeNumber(40, 1_000_000), Number(given), flag));
}

async function balance(): Promise<void> {
  const { values } = parseArgs({
    options: {
      only: { type: 'string' },
      roster: { type: 'string' },
      duels: { type: 'string' },
      voyages: { type: 'string' },
      full: { type: 'boolean' },
      record: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.record) return recordRaids();
  const only = orThrow(read(v.optional(v.picklist(['duel', 'voyage', 'picks', 'conquest'])), values.only, '--only'));
  if (only && only !== 'duel' && (values.roster || values.full))
    throw new Error('--roster and --full judge Duel alone.');
  const duels = countOf('--duels', values.duels ?? (values.full ? 100 : 10_000));
  const voyages = countOf('--voyages', values.voyages ?? (only === 'picks' ? 2000 : 400));
  const file = values.roster && new Blob([await readFile(resolve(process.env.INIT_CWD ?? '.', values.roster))]);
  const roster = file ? orThrow(await readRosterFile(file)) : builtInRoster();

  if (values.full) return reportHard({ roster, budget: HARD_BUDGET }, duels);
  if (only === 'picks') return reportPicks(voyages);
  const isWanted = (report: typeof only): boolean => (only ? only === report : !file || report === 'duel');
  if (isWanted('duel')) await reportDuels({ roster, budget: QUICK_BUDGET }, duels);
  if (isWanted('voyage')) {
    reportHunts(voyages);
    reportStrongholds();
    await reportVoyages(QUICK_BUDGET, voyages);
  }
  if (isWanted('conquest')) await reportConquest();
}

await balance().catch(printError);
