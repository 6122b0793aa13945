import { best } from '../../src/bots/bot.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { createFleetBot } from '../../src/bots/fleet/fleet-bot.ts';
import { createCaptain } from '../../src/bots/voyage/captain.ts';
import { pitOutcome } from '../../src/ecs/arena/pit.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { readState } from '../../src/series/voyage/read-state.ts';
import { viewVoyage } from '../../src/series/voyage/view.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { troopsLeft } from '../../src/ui/raid/cards.ts';
import { HeldInput } from '../../src/ui/raid/held-input.ts';
import { HeroPilot } from '../../src/ui/raid/hero-pilot.ts';

// What the driver plays. Each move follows from the position alone, so a voyage can be rehearsed here with no browser.

export const GAMES = { duel, fleet, raid };

const BOTS = { duel: createDuelBot('hard', 1, { budget: 2000 }), fleet: createFleetBot('hard', 1) };

export const choiceIn = (voyage) => createCaptain('hard', voyage.seed)(viewVoyage(voyage));
export const moveIn = (game, match) => BOTS[game](match.view(0));

function ordersAt(gate, { reserves, structures, aim }) {
  const { row, column } = structures.find(({ kind }) => kind === (aim ?? 'town-hall'));
  const landings = troopsLeft({ reserves }).flatMap((troop) =>
    Array(reserves[troop]).fill({ kind: 'deploy', troop, at: gate }),
  );
  return [...landings, { kind: 'send', to: [row, column] }];
}

/** As on the screen, a hero with no errand turns on whatever can hit him. */
function siegeOutcome(setup, orders) {
  const match = new Match(raid, setup, 0);
  const pilot = new HeroPilot(new HeldInput());
  for (const order of orders) match.play(0, order);
  while (!match.outcome()) {
    for (const command of pilot.commands(match.view(0))) match.play(0, command);
    match.tick();
  }
  return match.outcome();
}

/**
 * Raid's bot gives its orders at exact ticks, which no hand can do. These are all given before the clock starts: the
 * army lands at the gate where it does best, and the hero goes for the aim.
 */
export function planSiege(setup) {
  const view = new Match(raid, setup, 0).view(0);
  const plans = setup.figures.gates.map((gate) => ordersAt(gate, view));
  return best(
    plans.map((orders) => ({ orders, outcome: siegeOutcome(setup, orders) })),
    ({ outcome }) => outcome.stars + Number(Boolean(outcome.isAimTaken)),
  );
}

function outcomeOf({ game, setup, seed }) {
  if (game === 'arena') return pitOutcome(setup);
  if (game === 'raid') return planSiege(setup).outcome;
  const match = new Match(GAMES[game], setup, seed);
  while (!match.outcome()) {
    const seat = match.waitingFor();
    match.play(seat, seat === 0 ? moveIn(game, match) : match.view(1).choices[0]);
  }
  return match.outcome();
}

/** The voyage after the driver's next step. It is read first, as the game reads it, which fills in its defaults. */
export function rehearseStep(state) {
  const voyage = orThrow(readState(state));
  const battle = battleOf(voyage);
  return after(voyage, battle ? { kind: 'outcome', outcome: outcomeOf(battle) } : choiceIn(voyage));
}

/** Every state that the driver would pass through, to the end. */
export function rehearse(voyage) {
  const states = [voyage];
  while (states.at(-1).step.kind !== 'over') states.push(rehearseStep(states.at(-1)));
  return states;
}
