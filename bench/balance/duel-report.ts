import { printable } from '../../src/cli/terminal.ts';
import rules from '../../src/data/duel.json' with { type: 'json' };
import type { Roster } from '../../src/ecs/duel/roster.ts';
import { type Pair, SEATS, type Seat } from '../../src/ecs/seat.ts';
import { judge, meanOf, median, printRow } from '../measure.ts';
import type { DuelResult, Pairing, Player } from './duels.ts';
import { playTournament } from './tournament.ts';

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

type Terms = Pick<Pairing, 'roster' | 'budget'>;

function play(terms: Terms, players: Pair<Player>, count: number): Promise<DuelResult[]> {
  return playTournament(players.join(' v '), 'playDuel', { ...terms, players, rules }, 4 * Math.ceil(count / 4));
}

const firstNamed = (): Seat[] => [0];

export async function reportHard(terms: Terms, duels: number): Promise<void> {
  console.log(`Percent of duels won (± 95% interval), searching ${terms.budget.toLocaleString('en')} actions a move`);
  console.log(`\nIn ${duels} duels each`);
  judgeWins('Hard against Easy', await play(terms, ['hard', 'easy'], duels), firstNamed, { atLeast: 95 });
  judgeWins('Hard against Normal', await play(terms, ['hard', 'normal'], duels), firstNamed, { atLeast: 65 });
}

export async function reportDuels(terms: Terms, duels: number): Promise<void> {
  const pit = async (label: string, players: Pair<Player>, target: Target): Promise<void> =>
    judgeWins(label, await play(terms, players, duels / 5), firstNamed, target);
  await reportHard(terms, duels / 5);
  await pit('Normal against Easy', ['normal', 'easy'], { atLeast: 80 });
  await pit('Hard, never switching', ['no-switching', 'hard'], { atMost: 42 });
  await pit('Hard, with plain damage only', ['plain-damage', 'hard'], { atMost: 42 });
  console.log(`\nHard against Hard, in ${duels} duels. A draw counts as half`);
  judgeEquals(await play(terms, ['hard', 'hard'], duels), terms.roster);
}
