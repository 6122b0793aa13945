import type { Bot, Level } from '../../src/bots/bot.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { createFleetBot } from '../../src/bots/fleet/fleet-bot.ts';
import { allAtOnce } from '../../src/bots/raid/plans.ts';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { followPlan, type Plan } from '../../src/bots/raid/tactics.ts';
import { arena } from '../../src/ecs/arena/arena.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import type { Game, GameTypes, Outcome } from '../../src/ecs/game.ts';
import { HEROES } from '../../src/ecs/raid/kinds.ts';
import { type Raid, raid } from '../../src/ecs/raid/raid.ts';
import type { RaidSetup } from '../../src/ecs/raid/setup.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { type Pair, perSeat } from '../../src/ecs/seat.ts';
import { verdictOf } from '../../src/ecs/systems/turn-order.ts';
import type { BattleOutcome } from '../../src/series/voyage/aftermath.ts';
import { type Battle, battleOf } from '../../src/series/voyage/battles.ts';
import { ROSTER } from '../../src/series/voyage/figures.ts';
import { winningOrders } from '../../src/series/voyage/pit.ts';
import type { Voyage } from '../../src/series/voyage/state.ts';
import { after, isWon, next, scoreOf, startVoyage, type VoyageAction } from '../../src/series/voyage/voyage.ts';
import { chooseForVoyage } from './voyage-choices.ts';

/** A voyage or a match that is still going after this many steps is stuck. */
const MOST_STEPS = 200;
const MOST_MOVES = 10_000;
const SIMULATIONS = 2;

export interface BotSettings {
  level: 'easy' | 'hard';
  tier: number;
  /** The search budget of every Hard duellist, on either side. */
  budget: number;
}

export interface VoyageResult {
  isWon: boolean;
  isStuck: boolean;
  tier: number;
  score: number;
  /** Each free choice of a relic. */
  picks: { offered: string[]; taken: string }[];
  /** For each Pit that it came to, how many orders win. */
  pits: number[];
}

/** Plays a match straight on the rules, which avoids the copies that a `Match` makes of each view. */
function playOut<T extends GameTypes>(game: Game<T>, setup: T['setup'], seed: number, bots: Pair<Bot<T>>): Outcome<T> {
  const world = game.create(setup, seed, game.rulesVersion);
  for (let move = 0; move < MOST_MOVES; move++) {
    const verdict = verdictOf(world);
    if (verdict) return { ...verdict, ...game.summary(world) };
    const seat = game.waitingFor(world) ?? 0;
    const command = bots[seat](game.view(world, seat));
    if (command) game.play(world, seat, command);
    game.tick?.(world);
  }
  throw new Error(`A match of ${game.name} did not end.`);
}

function fight(battle: Battle, { level, budget }: BotSettings): BattleOutcome {
  const { seed } = battle;
  const seated = <T>(create: (level: Level) => T): Pair<T> =>
    perSeat((seat) => create(seat === 0 ? level : battle.level));
  switch (battle.game) {
    case 'duel':
      return playOut(
        duel,
        battle.setup,
        seed,
        seated((each) => createDuelBot(each, seed, { budget })),
      );
    case 'fleet':
      return playOut(
        fleet,
        battle.setup,
        seed,
        seated((each) => createFleetBot(each, seed)),
      );
    case 'raid':
      return playOut(
        raid,
        battle.setup,
        seed,
        seated((each) => createRaidBot(each, seed, SIMULATIONS)),
      );
    case 'arena':
      return playOut(
        arena,
        battle.setup,
        seed,
        seated(() => () => null),
      );
  }
}

/** What bots do next. It depends on nothing but the voyage, as it stands. */
export function nextAction(voyage: Voyage, settings: BotSettings): VoyageAction | undefined {
  const due = next(voyage);
  if (!due) return undefined;
  if ('battle' in due) return { kind: 'outcome', outcome: fight(due.battle, settings) };
  const random = createRandom(voyage.seed, voyage.tier.number, voyage.route.length, due.choices.length);
  return due.choices.length > 0 ? chooseForVoyage(settings.level, voyage, due.choices, random) : undefined;
}

export function playVoyage(settings: BotSettings, seed: number): VoyageResult {
  let voyage = startVoyage(seed, settings.tier, HEROES[seed % HEROES.length]);
  const seen: Pick<VoyageResult, 'picks' | 'pits'> = { picks: [], pits: [] };
  for (let count = 0; count < MOST_STEPS; count++) {
    const { step } = voyage;
    const action = nextAction(voyage, settings);
    if (!action) break;
    if (step.kind === 'pit') seen.pits.push(winningOrders(voyage, step.lineUp).length);
    if (step.kind === 'spoils' && action.kind === 'relic')
      seen.picks.push({ offered: step.relics.map(({ id }) => id), taken: action.id });
    voyage = after(voyage, action);
  }
  return {
    ...seen,
    tier: settings.tier,
    isWon: isWon(voyage),
    isStuck: voyage.step.kind !== 'over',
    score: scoreOf(voyage),
  };
}

/** Everything at one gate, under Rage. The hero is bold from the start, or waits for half a minute, or never is. */
const quickPlans = (setup: RaidSetup): Plan[] =>
  [0, 600, Number.POSITIVE_INFINITY].flatMap((boldAt) =>
    [1, 2, 3].map((gate): Plan => ({ waves: allAtOnce(setup, gate, 0), rageAt: 0, boldAt, caution: 'bold' })),
  );

/** The stars of the first raid that earns any, trying each quick plan and then Hard. */
function starsFrom(setup: RaidSetup): number {
  const setupKey = JSON.stringify(setup);
  const followers = quickPlans(setup).map(
    (plan): Bot<Raid> =>
      (view) =>
        followPlan(plan, view, setupKey),
  );
  for (const bot of [...followers, createRaidBot('hard', 0)]) {
    const { stars } = playOut(raid, setup, 0, [bot, () => null]);
    if (stars > 0) return stars;
  }
  return 0;
}

/** The stars that a bot earns on every village of a chart, with next to nothing: one small ship, one wounded monster. */
export function raidEveryVillage({ tier }: BotSettings, seed: number): number[] {
  const fresh = startVoyage(seed, tier, HEROES[seed % HEROES.length]);
  const [species] = ROSTER.monsters;
  const remnant = { crew: [{ species, wounds: species.health - 1 }], ships: [{ size: 2, isSunk: false }] };
  return fresh.chart.flatMap((stops, leg) =>
    stops.flatMap(({ towers }, lane) => {
      if (towers.length === 0) return [];
      const route = [...new Array<number>(leg).fill(0), lane];
      const battle = battleOf({ ...fresh, ...remnant, route, step: { kind: 'raid' } });
      return battle?.game === 'raid' ? [starsFrom(battle.setup)] : [];
    }),
  );
}
