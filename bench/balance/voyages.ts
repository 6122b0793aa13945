// Bots play whole voyages through the library's face.
import { type Bot, best, type Level } from '../../src/bots/bot.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { PACE } from '../../src/bots/raid/assault.ts';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { type Captain, createCaptain } from '../../src/bots/voyage/captain.ts';
import { winningOrders } from '../../src/ecs/arena/pit.ts';
import type { Duel } from '../../src/ecs/duel/duel.ts';
import type { GameTypes } from '../../src/ecs/game.ts';
import type { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { createBot, startVoyage, type VoyageBattle, type VoyageOutcome, type VoyageView } from '../../src/index.ts';
import type { Build } from '../../src/series/voyage/relic.ts';
import { sum } from '../../src/series/voyage/share.ts';
import { dumpAtGate, REHEARSALS } from './strongholds.ts';

/** A voyage or a match that is still going after this many steps is stuck. */
const MOST_STEPS = 300;
const MOST_MOVES = 10_000;

/** Who plays each part of a voyage. */
export interface Player {
  choices: Level;
  duels: Level | 'biggest-number';
  hunts: Level;
  sieges: Level | 'dump';
  /** The search budget of Hard's Duel moves. */
  budget: number;
  tier: number;
  vessel?: string;
  favours?: Build;
  /** Takes one of the upgrades, relics or first mates on offer by chance, so that each offer is a small trial. */
  isTrial?: boolean;
}

export interface VoyageResult extends VoyageOutcome {
  isStuck: boolean;
  /** The name of the boss that ended it, if one did. */
  lostTo?: string;
  duelMoves: number;
  /** Shots and powers, and a move for each Pit. */
  otherMoves: number;
  huntShots: number[];
  /** For each Pit that it came to, how many orders win. */
  pits: number[];
  /** For each harbour, the purse on arrival as a percent of what its whole stock costs. */
  purses: number[];
  relics: number;
  evolved: number;
  /** The crew's size as it met the first boss. */
  firstBossCrew?: number;
  /** Each trial, by the names of what was on offer. */
  picks: { offered: string[]; taken: string }[];
}

/** Presses the ability with the biggest number on it, and sends in the first monster that it can. */
const biggestNumber: Bot<Duel> = ({ choices, sides }) =>
  best(choices, (choice) => (choice.kind === 'ability' ? (sides[0].previews[choice.ability]?.damage ?? 0) : -1));

export function fighterFor(
  { duels, hunts, sieges, budget }: Player,
  game: VoyageBattle['game'],
  seed: number,
): Bot<GameTypes> {
  const bots = {
    duel: () => (duels === 'biggest-number' ? biggestNumber : createDuelBot(duels, seed, { budget })),
    fleet: () => createBot('fleet', hunts, seed),
    raid: () => (sieges === 'dump' ? dumpAtGate(1 + (seed % 3)) : createRaidBot(sieges, seed, REHEARSALS)),
  };
  return bots[game]() as unknown as Bot<GameTypes>;
}

/** Returns how many commands seat 0 gave. In real time it gives them at a person's pace. */
export function playOut(match: Match<GameTypes>, bots: Bot<GameTypes>[]): number {
  let commands = 0;
  for (let move = 0; move < MOST_MOVES && !match.outcome(); move++) {
    const seat = match.waitingFor() ?? 0;
    const command = bots[seat](match.view(seat));
    if (command && match.play(seat, command).ok && seat === 0) commands++;
    for (let tick = 0; tick < PACE; tick++) match.tick();
  }
  return commands;
}

function trialOf({ step, options, choices }: VoyageView): Map<number, string> {
  const names = options.map(({ changes: [change] }): string | false => {
    if (step === 'muster') return change.kind === 'recruit' && `First mate ${change.mate.species.name}`;
    if (step !== 'spoils') return false;
    return change.kind === 'relic'
      ? `Relic ${change.relic.name}`
      : change.kind === 'upgrade' && `Upgrade ${change.upgrade.name}`;
  });
  return new Map(
    choices.flatMap((choice) =>
      choice.kind === 'take' && names[choice.option] ? [[choice.option, String(names[choice.option])]] : [],
    ),
  );
}

function withTrials(captain: Captain, seed: number, picks: VoyageResult['picks']): Captain {
  const random = createRandom(seed);
  return (view) => {
    const trial = trialOf(view);
    if (trial.size < 2) return captain(view);
    const [option, taken] = random.pick([...trial]);
    picks.push({ offered: [...trial.values()], taken });
    return { kind: 'take', option };
  };
}

function costOfAll({ options }: VoyageView): number {
  return -sum(options.flatMap(({ changes }) => changes.map((change) => (change.kind === 'gold' ? change.amount : 0))));
}

export function playVoyage(player: Player, seed: number): VoyageResult {
  const voyage = startVoyage({ seed, tier: player.tier, vessel: player.vessel });
  const seen = {
    duelMoves: 0,
    otherMoves: 0,
    huntShots: [] as number[],
    pits: [] as number[],
    purses: [] as number[],
    picks: [] as VoyageResult['picks'],
  };
  const judge = createCaptain(player.choices, seed, player.favours);
  const captain = player.isTrial ? withTrials(judge, seed, seen.picks) : judge;
  let hasSailed = false;
  let [boss, firstBossCrew]: [string?, number?] = [];
  for (let step = 0; step < MOST_STEPS && !voyage.outcome(); step++) {
    const battle = voyage.battle();
    if (battle) {
      const moves = playOut(battle.match as Match<GameTypes>, [
        fighterFor(player, battle.game, seed + step),
        battle.foe as unknown as Bot<GameTypes>,
      ]);
      if (!battle.match.outcome()) break;
      if (battle.game === 'duel') seen.duelMoves += moves;
      if (battle.game === 'fleet') {
        seen.otherMoves += moves;
        seen.huntShots.push(battle.match.record().commands.filter(({ command }) => command.kind === 'fire').length);
      }
      voyage.settle();
      continue;
    }
    const view = voyage.view();
    const choice = captain(view);
    if (!choice) break;
    if (view.step === 'harbour' && hasSailed) seen.purses.push((100 * view.gold) / costOfAll(view));
    hasSailed = choice.kind === 'sail';
    if (view.pit) seen.pits.push(winningOrders(view.pit, view.typeChart).length);
    if (choice.kind === 'wager') seen.otherMoves++;
    if (choice.kind === 'sail') boss = view.ahead.length === 1 ? view.ahead[0][0].name : undefined;
    if (boss) firstBossCrew ??= view.crew.length;
    voyage.choose(choice);
  }
  const { sea, stop, relics, crew } = voyage.view();
  const outcome = voyage.outcome() ?? { isWon: false, score: 0, sea, stop };
  return {
    ...outcome,
    ...seen,
    isStuck: !voyage.outcome(),
    lostTo: outcome.isWon ? undefined : boss,
    relics: relics.length,
    evolved: crew.filter(({ isEvolved }) => isEvolved).length,
    firstBossCrew,
  };
}
