import { createRequire } from 'node:module';
import { createDuelBot } from '../src/bots/duel/duel-bot.ts';
import { HARD_BUDGET } from '../src/bots/duel/hard.ts';
import { legalActions, seatToAct } from '../src/ecs/duel/actions.ts';
import { duel } from '../src/ecs/duel/duel.ts';
import { act } from '../src/ecs/duel/turn.ts';
import { Match } from '../src/ecs/match.ts';
import { createRandom, type Random } from '../src/ecs/random.ts';
import { isOver } from '../src/ecs/systems/turn-order.ts';
import { judge, median, printRow, timeEach } from './measure.ts';

const PAIRINGS = 50;
const OUR_GAMES_A_PAIRING = 400;
const THEIR_GAMES_A_PAIRING = 2;
const ROUNDS = 5;

/** The part of @pkmn/sim that is used here. */
interface PeerSide {
  id: string;
  activeRequest: {
    wait?: boolean;
    forceSwitch?: unknown;
    active?: { trapped?: boolean; moves: { disabled?: boolean }[] }[];
  } | null;
  pokemon: { fainted: boolean; isActive: boolean }[];
}
interface PeerBattle {
  ended: boolean;
  sides: PeerSide[];
  choose(side: string, choice: string): boolean;
}

const PEER_TEAM = [
  ['Charizard', 'Blaze', 'flamethrower airslash willowisp roost'],
  ['Blastoise', 'Torrent', 'surf icebeam shellsmash bodyslam'],
  ['Venusaur', 'Overgrow', 'gigadrain sludgebomb toxic synthesis'],
  ['Raichu', 'Static', 'thunderbolt thunderwave nastyplot surf'],
  ['Golem', 'Sturdy', 'earthquake rockslide irondefense doubleedge'],
  ['Arcanine', 'Intimidate', 'flareblitz crunch willowisp morningsun'],
].map(([species, ability, moves]) => ({ species, ability, moves: moves.split(' ') }));

function peerChoices({ activeRequest: request, pokemon }: PeerSide): string[] {
  if (!request || request.wait) return [];
  const active = request.active?.[0];
  const switches = pokemon.flatMap(({ fainted, isActive }, slot) =>
    fainted || isActive || active?.trapped ? [] : [`switch ${slot + 1}`],
  );
  return [
    ...(active?.moves ?? []).flatMap(({ disabled }, slot) => (disabled ? [] : [`move ${slot + 1}`])),
    ...switches,
  ];
}

/** Returns a job that plays fresh battles out at random, and counts the decisions. Building them is not timed. */
function peerJob(random: Random): () => number {
  const { Battle }: { Battle: new (options: object) => PeerBattle } = createRequire(import.meta.url)('@pkmn/sim');
  const player = (name: string): object => ({ name, team: structuredClone(random.shuffle(PEER_TEAM).slice(0, 3)) });
  const build = (): PeerBattle => {
    const battle = new Battle({
      formatid: 'gen9customgame',
      seed: [1, 2, 3, random.below(65_536)],
      p1: player('A'),
      p2: player('B'),
    });
    for (const side of battle.sides) battle.choose(side.id, 'default');
    return battle;
  };
  const batches = Array.from({ length: ROUNDS + 1 }, () =>
    Array.from({ length: PAIRINGS * THEIR_GAMES_A_PAIRING }, build),
  );
  return () => {
    let decisions = 0;
    for (const battle of batches.pop() ?? []) {
      while (!battle.ended) {
        const asked = battle.sides.map(peerChoices);
        for (const [index, side] of battle.sides.entries()) {
          if (asked[index].length > 0 && battle.choose(side.id, random.pick(asked[index]))) decisions++;
        }
      }
    }
    return decisions;
  };
}

/** Returns a job that plays duels out at random through `act` on a restored position, as Hard's search does. */
function ourJob(random: Random): () => number {
  const worlds = Array.from({ length: PAIRINGS }, (_, seed) =>
    duel.create(duel.setup({}, createRandom(seed)), seed, duel.rulesVersion),
  );
  const starts = worlds.map(({ state }) => state.slice());
  return () => {
    let decisions = 0;
    for (const [index, world] of worlds.entries()) {
      for (let game = 0; game < OUR_GAMES_A_PAIRING; game++) {
        world.state.set(starts[index]);
        world.components.Dice.state[world.matchEntity] = game;
        for (; !isOver(world); decisions++) {
          const seat = seatToAct(world);
          act(world, seat, random.pick(legalActions(world, seat)));
        }
      }
    }
    return decisions;
  };
}

function thinkingTimes(): number[] {
  const match = Match.start(duel, {}, 1);
  const bot = createDuelBot('hard', 1);
  const times: number[] = [];
  for (let seat = match.waitingFor(); seat !== null; seat = match.waitingFor()) {
    const start = performance.now();
    match.play(seat, bot(match.view(seat)) ?? { kind: 'resign' });
    times.push(performance.now() - start);
  }
  return times;
}

export function benchDuel(): void {
  console.log('Duel: random 3-v-3 play');
  const decisions: number[][] = [[], []];
  const jobs = [ourJob(createRandom(1)), peerJob(createRandom(2))].map(
    (job, index) => () => decisions[index].push(job()),
  );
  const [ours, theirs] = timeEach(jobs, ROUNDS).map((time, index) => (1000 * median(decisions[index])) / time);
  printRow('Decisions a second', Math.round(ours).toLocaleString('en'));
  printRow('@pkmn/sim, generation 9', Math.round(theirs).toLocaleString('en'));
  judge('Duel is faster, ×', ours / theirs, { atLeast: 300 }, 0);
  const times = thinkingTimes();
  printRow(
    `A move by Hard (${HARD_BUDGET.toLocaleString('en')} actions): median, most`,
    `${median(times).toFixed(0)} ms`,
    `${Math.max(...times).toFixed(0)} ms`,
  );
}
