// A voyage's battles are ordinary matches. Screens read the crew's and the foes' figures from these same setups.

import { pitSetup } from '../../ecs/arena/pit.ts';
import type { ArenaSetup } from '../../ecs/arena/setup.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import type { FleetSetup, Power } from '../../ecs/fleet/setup.ts';
import type { Army } from '../../ecs/raid/figures.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { MAX_SEED } from '../../ecs/random.ts';
import { altered } from './alterations.ts';
import type { Mate } from './mate.ts';
import { alterationsFor, modified, termsOf } from './modifiers.ts';
import { share } from './share.ts';
import { afloat, hullOf } from './ships.ts';
import { armyOf, siegeSetup } from './siege-setup.ts';
import { randomFor, standing, stopOf, type Voyage } from './state.ts';
import type { Foe, HuntPlan, Stop } from './stop.ts';
import type { Site } from './stronghold-sites.ts';

/** The player is in seat 0, and seat 1 never has a choice to make. */
export type Battle = { seed: number } & (
  | { game: 'duel'; setup: DuelSetup }
  | { game: 'fleet'; setup: FleetSetup }
  | { game: 'raid'; setup: RaidSetup }
  | { game: 'arena'; setup: ArenaSetup }
);

const FOE_GUNS = 100;

function armed(voyage: Voyage, { species, isBoss }: Foe, { armaments }: Pick<Stop, 'armaments'>): Species {
  const traits = species.traits ?? [];
  if (!isBoss) return { ...species, traits };
  const health = Math.max(1, share(species.health, termsOf(voyage).bossPercent));
  return { ...species, health, traits: [...traits, ...armaments] };
}

export function duelSetup(
  voyage: Voyage,
  stop: Pick<Stop, 'foes' | 'armaments'>,
  mates: Pick<Mate, 'species' | 'wounds'>[] = standing(voyage),
): DuelSetup {
  const { rules, ships } = voyage;
  const setup: DuelSetup = {
    teams: [mates.map(({ species }) => ({ traits: [], ...species })), stop.foes.map((foe) => armed(voyage, foe, stop))],
    wounds: [mates.map(({ wounds }) => wounds), stop.foes.map(() => 0)],
    patterns: stop.foes.map(({ pattern }) => pattern),
    first: 0,
    chart: rules.typeChart,
    rules: { ...rules.duel, guns: [Math.max(1, hullOf(ships) * rules.gunsPerHull), FOE_GUNS] },
  };
  return modified('duel', setup, voyage);
}

/** A mate as its next Duel will have it, with the relics counted in. */
export function fighterOf(voyage: Voyage, mate: Mate): Species {
  return duelSetup(voyage, { foes: [{ species: mate.species, pattern: [0] }], armaments: [] }, [mate]).teams[0][0];
}

function powerOf({ power, species: { id, sprite = id, type } }: Mate): Power[] {
  return power ? [{ ...power, portrait: sprite, type }] : [];
}

export function huntSetup(voyage: Voyage, { size, clues, ships: enemies }: HuntPlan): FleetSetup {
  const ships = afloat(voyage.ships);
  const options = {
    size,
    ships: ships.map((ship) => ship.size),
    secondShips: enemies.map((ship) => ship.size),
    powers: [standing(voyage).flatMap(powerOf), []],
    hunt: {
      guns: enemies.map(({ countdown, damage }) => ({ countdown, damage })),
      clues,
      wounds: ships.map(({ damage }) => damage),
      perks: [],
    },
  };
  return modified('fleet', options, voyage);
}

/** The troops that the ships afloat would land, with the relics counted in. */
export function armyAboard(voyage: Voyage): Army {
  const army = armyOf(
    afloat(voyage.ships).map(({ size }) => size),
    voyage.rules.landing,
  );
  return altered({ figures: { army } }, alterationsFor('raid', voyage)).figures.army;
}

export function raidSetup(voyage: Voyage, site: Site): RaidSetup {
  const { hero = 'king', ships, rules } = voyage;
  const party = { hero, ships: afloat(ships).map(({ size }) => size), crew: standing(voyage), chart: rules.typeChart };
  return modified('raid', siegeSetup(site, party, rules.landing), voyage);
}

/** The battle that the voyage is at, or undefined if its step is not a battle. */
export function battleOf(voyage: Voyage): Battle | undefined {
  const { step, rules } = voyage;
  const seed = randomFor(voyage, 'match').below(MAX_SEED);
  if (step.kind === 'duel') return { game: 'duel', setup: duelSetup(voyage, stopOf(voyage)), seed };
  if (step.kind === 'raid') return { game: 'raid', setup: raidSetup(voyage, step.site), seed };
  if (step.kind === 'arena') return { game: 'arena', setup: pitSetup(step, step.order, rules.typeChart), seed };
  const hunt = step.kind === 'fleet' && stopOf(voyage).hunt;
  return hunt ? { game: 'fleet', setup: huntSetup(voyage, hunt), seed } : undefined;
}
