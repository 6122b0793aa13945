import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { HARD_BUDGET } from '../../src/bots/duel/hard.ts';
import { complain, printable } from '../../src/cli/terminal.ts';
import rules from '../../src/data/duel.json' with { type: 'json' };
import { builtInRoster, type Roster, readRosterFile } from '../../src/ecs/duel/roster.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read, wholeNumber } from '../../src/ecs/schema.ts';
import { type Pair, SEATS, type Seat } from '../../src/ecs/seat.ts';
import { judge, meanOf, median, printRow } from '../measure.ts';
import type { DuelResult, Player } from './duels.ts';
import { playTournament } from './tournament.ts';

/** About 2 ms a move. */
const QUICK_BUDGET = 2000;
const HELP = `Usage: npm run balance -- [--roster FILE] [--duels N] [--full]

Plays seeded Duel tournaments, and judges the roster and the bots by them.
  --roster  a roster file to judge in place of the built-in one
  --duels   duels between equals (10,000); each other pairing plays a fifth as many
  --full    the shipped Hard against Easy and Normal, on --duels duels each (100)`;

type Target = Parameters<typeof judge>[2];

/**
 * Judges the percent of duels that the seats named by `seatsOf` won. Duels that share their teams are not
 * independent, so the 95% interval is taken over their groups.
 */
function judgeWins(
  label: string,
  results: DuelResult[],
  seatsOf: (result: DuelResult) => Seat[],
  target: Target,
  draw = 0,
): void {
  const groups: number[][] = [];
  for (const result of results) {
    groups[result.group] ??= [];
    for (const seat of seatsOf(result))
      groups[result.group].push(result.winner === null ? draw : Number(result.winner === seat));
  }
  const { mean, error } = meanOf(groups.filter(({ length }) => length > 0).map((scores) => 100 * meanOf(scores).mean));
  judge(printable(`${label} (± ${(1.96 * error).toFixed(1)})`), mean, target);
}

function judgeEquals(results: DuelResult[], { monsters }: Roster): void {
  judgeWins('The first mover', results, ({ first }) => [first], { atLeast: 47, atMost: 53 }, 0.5);
  for (const { id, name } of monsters) {
    // Where both sides have the monster, it wins and loses alike, which would only pull it toward 50.
    const holders = ({ teams }: DuelResult): Seat[] =>
      SEATS.filter((seat) => teams[seat].includes(id) && !teams[1 - seat].includes(id));
    judgeWins(`Teams with ${name}`, results, holders, { atLeast: 45, atMost: 55 }, 0.5);
  }
  const used = new Set(results.flatMap((result) => result.used));
  const unused = monsters
    .flatMap(({ name, abilities }) => abilities.map((ability) => `${name}: ${ability.name}`))
    .filter((each) => !used.has(each));
  judge('Abilities never used', unused.length, { atMost: 0 }, 0);
  for (const ability of unused) printRow(printable(`  ${ability}`));
  judge('Median turns', median(results.map(({ turns }) => turns)), { atLeast: 15, atMost: 35 }, 0);
  judge('Unfinished duels', results.filter(({ winner }) => winner === undefined).length, { atMost: 0 }, 0);
  printRow('Draws', String(results.filter(({ winner }) => winner === null).length));
}

async function balance(): Promise<void> {
  const { values } = parseArgs({
    options: {
      roster: { type: 'string' },
      duels: { type: 'string' },
      full: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(HELP);
  const duels = orThrow(
    read(wholeNumber(40, 1_000_000), Number(values.duels ?? (values.full ? 100 : 10_000)), '--duels'),
  );
  const file = values.roster && new Blob([await readFile(resolve(process.env.INIT_CWD ?? '.', values.roster))]);
  const roster = file ? orThrow(await readRosterFile(file)) : builtInRoster();
  const budget = values.full ? HARD_BUDGET : QUICK_BUDGET;
  const play = (players: Pair<Player>, count: number): Promise<DuelResult[]> =>
    playTournament({ players, budget, roster, rules }, 4 * Math.ceil(count / 4));
  const fewer = values.full ? duels : duels / 5;
  const pit = async (label: string, players: Pair<Player>, target: Target): Promise<void> =>
    judgeWins(label, await play(players, fewer), () => [0], target);

  console.log(
    `Percent of duels won (± 95% interval), searching ${budget.toLocaleString('en')} actions a move\n\nIn ${fewer} duels each`,
  );
  await pit('Hard against Easy', ['hard', 'easy'], { atLeast: 95 });
  await pit('Hard against Normal', ['hard', 'normal'], { atLeast: 65 });
  if (values.full) return;
  await pit('Normal against Easy', ['normal', 'easy'], { atLeast: 80 });
  await pit('Hard, never switching', ['no-switching', 'hard'], { atMost: 42 });
  await pit('Hard, with plain damage only', ['plain-damage', 'hard'], { atMost: 42 });
  console.log(`\nHard against Hard, in ${duels} duels. A draw counts as half`);
  judgeEquals(await play(['hard', 'hard'], duels), roster);
}

await balance().catch(complain);
