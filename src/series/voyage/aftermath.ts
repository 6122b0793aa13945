import type { Arena } from '../../ecs/arena/arena.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { Outcome } from '../../ecs/game.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import { drawRelics } from './choices.ts';
import { share } from './figures.ts';
import { winningOrders } from './pit.ts';
import { termsOf } from './relics.ts';
import { afloat, type Ending, type Mate, notInCrew, type Step, type Stop, stopOf, type Voyage } from './state.ts';

export type BattleOutcome = Outcome<Duel> | Outcome<Fleet> | Outcome<Raid> | Outcome<Arena>;

/** The gold for a win, or for each star of a Siege. */
export function bountyOf(voyage: Voyage, { kind, monsters, ships }: Stop): number {
  const { foe, ship, star } = voyage.rules.rewards;
  const bounties: Partial<Record<Stop['kind'], number>> = {
    isle: foe * monsters.length,
    blockade: ship * ships.length,
    stronghold: star,
  };
  return share(bounties[kind] ?? 0, termsOf(voyage).goldPercent);
}

function reward(voyage: Voyage, gold: number, recruits: Species[] = []): void {
  voyage.gold += gold;
  if (gold > 0) voyage.news.unshift({ kind: 'gold-won', gold });
  voyage.step = { kind: 'spoils', recruits, relics: drawRelics(voyage) };
}

export function end(voyage: Voyage, ending: Ending): void {
  voyage.news = [];
  voyage.step = { kind: 'over', ending };
}

function namesOf(mates: Mate[]): string[] {
  return mates.map(({ species }) => species.name);
}

function afterDuel(voyage: Voyage, { winner, healths: [healths] }: Outcome<Duel>): void {
  const stop = stopOf(voyage);
  // A relic may have raised a monster's health for the battle.
  const crew = voyage.crew.map(({ species }, place) => ({
    species,
    wounds: Math.max(0, species.health - healths[place]),
  }));
  voyage.crew = crew.filter((_, place) => winner === 0 && healths[place] > 0);
  if (winner !== 0) {
    end(voyage, 'crew-beaten');
  } else if (stop.kind === 'fortress') {
    end(voyage, 'won');
  } else {
    for (const mate of crew.filter((each) => !voyage.crew.includes(each)))
      voyage.news.push({ kind: 'knocked-out', monsters: namesOf([mate]) });
    reward(voyage, bountyOf(voyage, stop), notInCrew(stop.monsters, voyage));
  }
}

function afterBlockade(voyage: Voyage, { winner, sunk: [sunk] }: Outcome<Fleet>): void {
  const stop = stopOf(voyage);
  const lost = afloat(voyage).filter((_, place) => winner !== 0 || sunk.includes(place));
  for (const ship of lost) ship.isSunk = true;
  if (winner !== 0) {
    end(voyage, 'fleet-sunk');
    return;
  }
  const { ships } = voyage;
  const largestFirst = ships.filter(({ isSunk }) => isSunk).sort((one, other) => other.size - one.size);
  for (const ship of largestFirst.slice(0, termsOf(voyage).shipsRaised)) {
    ship.isSunk = false;
    voyage.news.push({ kind: 'raised', ships: [ships.indexOf(ship)] });
  }
  const wrecks = lost.filter(({ isSunk }) => isSunk).map((ship) => ships.indexOf(ship));
  if (wrecks.length > 0) voyage.news.push({ kind: 'sunk', ships: wrecks });
  if (stop.kind === 'fortress') voyage.step = { kind: 'raid' };
  else reward(voyage, bountyOf(voyage, stop));
}

/** A Siege with no star sinks a ship, so with one ship left it ends the voyage. */
export function isOnLastShip(voyage: Voyage): boolean {
  return afloat(voyage).length === 1;
}

function afterSiege(voyage: Voyage, { resigned, stars: earned, fallenMonsters }: Outcome<Raid>): void {
  const stop = stopOf(voyage);
  const stars = resigned ? 0 : earned;
  const isLost = stars === 0 && isOnLastShip(voyage);
  voyage.stars += stars;
  const fallen = voyage.crew.filter((_, place) => fallenMonsters.includes(place));
  for (const mate of fallen) {
    const { health } = mate.species;
    mate.wounds = Math.min(health - 1, mate.wounds + share(health, voyage.rules.fallWoundsPercent));
  }
  if (fallen.length > 0) voyage.news.push({ kind: 'carried-back', monsters: namesOf(fallen) });
  if (stars === 0) {
    const rearguard = voyage.ships.findLastIndex(({ isSunk }) => !isSunk);
    voyage.ships[rearguard].isSunk = true;
    voyage.news.push({ kind: 'sunk-in-retreat', ships: [rearguard] });
  }
  if (isLost) end(voyage, 'last-ship-lost');
  else if (stop.kind === 'fortress') voyage.step = { kind: 'duel', stars };
  else if (stars === 0) voyage.step = { kind: 'sail' };
  else reward(voyage, stars * bountyOf(voyage, stop));
}

function afterPit(voyage: Voyage, { winner }: Outcome<Arena>, { wager, lineUp }: Step & { kind: 'arena' }): void {
  if (winner === 0) {
    reward(voyage, share(wager, termsOf(voyage).pitPercent));
    return;
  }
  voyage.gold = Math.max(0, voyage.gold - wager);
  voyage.news.push({ kind: 'wager-lost', gold: wager });
  for (const order of winningOrders(voyage, lineUp).slice(0, 1))
    voyage.news.push({ kind: 'winning-order', monsters: namesOf(order.map((place) => voyage.crew[place])) });
  voyage.step = { kind: 'sail' };
}

/** Changes the voyage in place. The outcome must be that of its own battle. A battle that is given up is lost. */
export function settle(voyage: Voyage, outcome: BattleOutcome): void {
  const { step } = voyage;
  if (step.kind === 'duel') afterDuel(voyage, outcome as Outcome<Duel>);
  else if (step.kind === 'fleet') afterBlockade(voyage, outcome as Outcome<Fleet>);
  else if (step.kind === 'raid') afterSiege(voyage, outcome as Outcome<Raid>);
  else if (step.kind === 'arena') afterPit(voyage, outcome as Outcome<Arena>, step);
  else throw new Error('The voyage is not in a battle.');
}
