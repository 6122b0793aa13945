import type { Game } from '../game.ts';
import { refuse } from '../result.ts';
import { passTurn } from '../systems/turn-order.ts';
import { applyAimedSpells } from './aimed-spells.ts';
import { landShells } from './blows.ts';
import { commandSchema, type RaidCommand } from './commands.ts';
import { fireDefences } from './defences.ts';
import { followErrands } from './errands.ts';
import type { RaidEvent } from './events.ts';
import { raidFacts } from './facts.ts';
import { advanceHealers } from './healers.ts';
import { advanceHero } from './hero.ts';
import { setUpRaid } from './options.ts';
import { applyCommand } from './orders.ts';
import { endRaid, fallenMonsters, isRaidSpent, type RaidSummary, scoreOf } from './score.ts';
import { type RaidSetup, setupSchema } from './setup.ts';
import { createRaidWorld } from './spawning.ts';
import { advanceTroops } from './troops.ts';
import { isAimTaken, type RaidView, viewRaid } from './view.ts';
import { excessWork } from './work.ts';
import type { RaidWorld } from './world.ts';

export interface Raid {
  setup: RaidSetup;
  world: RaidWorld;
  command: RaidCommand;
  event: RaidEvent;
  view: RaidView;
  summary: RaidSummary & { isAimTaken: boolean; fallenMonsters: number[] };
}

function tick(world: RaidWorld): RaidEvent[] {
  landShells(world);
  applyAimedSpells(world);
  followErrands(world);
  advanceHero(world);
  advanceTroops(world);
  advanceHealers(world);
  fireDefences(world);
  passTurn(world);
  if (isRaidSpent(world)) endRaid(world);
  return world.events.splice(0);
}

export const raid: Game<Raid> = {
  name: 'raid',
  rulesVersion: 2,
  schemas: { setup: setupSchema, command: commandSchema },
  setup: setUpRaid,
  create: (setup, _seed, rulesVersion) => createRaidWorld(setup, rulesVersion),
  waitingFor: () => null,
  play(world, seat, command) {
    if (seat === 1) return refuse('The village defends itself: only seat 0 gives orders.');
    return applyCommand(world, command) ?? { ok: true, events: world.events.splice(0) };
  },
  tick,
  view: viewRaid,
  excessWork,
  summary: (world) => ({
    ...scoreOf(world),
    isAimTaken: isAimTaken(viewRaid(world, 0)),
    fallenMonsters: fallenMonsters(world),
  }),
  facts: raidFacts,
};
