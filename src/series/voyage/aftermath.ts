import type { Arena } from '../../ecs/arena/arena.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { shipNames, straight } from '../../ecs/fleet/shapes.ts';
import type { Outcome } from '../../ecs/game.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import { drawRelics, notInCrew } from './choices.ts';
import { FIGURES, share, speciesOf } from './figures.ts';
import { winningOrders } from './pit.ts';
import { termsOf } from './relics.ts';
import { afloat, type Step, type Stop, stopOf, type Voyage } from './state.ts';

export type BattleOutcome = Outcome<Duel> | Outcome<Fleet> | Outcome<Raid> | Outcome<Arena>;

/** The gold for a win, or for each star of a Siege. */
export function bountyOf(voyage: Voyage, { kind, monsters, ships }: Stop): number {
  const { foe, ship, star } = FIGURES.rewards;
  const bounties: Partial<Record<Stop['kind'], number>> = {
    isle: foe * monsters.length,
    blockade: ship * ships.length,
    stronghold: star,
  };
  return share(bounties[kind] ?? 0, termsOf(voyage).goldPercent);
}

export function shipName({ ships }: Voyage, ship: number): string {
  return shipNames(ships.map(({ size }) => straight(size)))[ship];
}

function reward(voyage: Voyage, gold: number, recruits: string[] = []): void {
  voyage.gold += gold;
  if (gold > 0) voyage.news.unshift(`You win ${gold} gold.`);
  voyage.step = { kind: 'spoils', recruits, relics: drawRelics(voyage) };
}

function lose(voyage: Voyage, reason: string): void {
  voyage.news = [reason];
  voyage.step = { kind: 'over', isWon: false };
}

function afterDuel(voyage: Voyage, { winner, healths: [healths] }: Outcome<Duel>): void {
  const stop = stopOf(voyage);
  const crew = voyage.crew.map(({ id }, place) => ({ id, wounds: speciesOf(id).health - healths[place] }));
  voyage.crew = crew.filter((_, place) => winner === 0 && healths[place] > 0);
  if (winner !== 0) {
    lose(voyage, `Your crew was beaten at ${stop.name}.`);
  } else if (stop.kind === 'fortress') {
    voyage.news.push(`${stop.name} has fallen.`);
    voyage.step = { kind: 'over', isWon: true };
  } else {
    for (const { id } of crew.filter((mate) => !voyage.crew.includes(mate)))
      voyage.news.push(`${speciesOf(id).name} was knocked out, and goes home.`);
    reward(voyage, bountyOf(voyage, stop), notInCrew(stop.monsters, voyage));
  }
}

function afterBlockade(voyage: Voyage, { winner, sunk: [sunk] }: Outcome<Fleet>): void {
  const stop = stopOf(voyage);
  const lost = afloat(voyage).filter((_, place) => winner !== 0 || sunk.includes(place));
  for (const ship of lost) ship.isSunk = true;
  if (winner !== 0) {
    lose(voyage, `Your fleet went down at ${stop.name}.`);
    return;
  }
  const nameOf = (ship: Voyage['ships'][number]): string => shipName(voyage, voyage.ships.indexOf(ship));
  for (const ship of voyage.ships.filter(({ isSunk }) => isSunk).slice(0, termsOf(voyage).shipsRaised)) {
    ship.isSunk = false;
    voyage.news.push(`Your ${nameOf(ship)} is raised again.`);
  }
  const wrecks = lost.filter(({ isSunk }) => isSunk);
  if (wrecks.length > 0) voyage.news.push(`Sunk until repaired: ${wrecks.map(nameOf).join(', ')}.`);
  if (stop.kind === 'fortress') voyage.step = { kind: 'raid' };
  else reward(voyage, bountyOf(voyage, stop));
}

function afterSiege(voyage: Voyage, { resigned, stars: earned, fallenMonsters }: Outcome<Raid>): void {
  const stop = stopOf(voyage);
  const stars = resigned ? 0 : earned;
  voyage.stars += stars;
  const fallen = voyage.crew.filter((_, place) => fallenMonsters.includes(place));
  for (const mate of fallen) {
    const { health } = speciesOf(mate.id);
    mate.wounds = Math.min(health - 1, mate.wounds + share(health, FIGURES.fallWoundsPercent));
  }
  if (fallen.length > 0)
    voyage.news.push(`Carried back wounded: ${fallen.map(({ id }) => speciesOf(id).name).join(', ')}.`);
  if (stars === 0) {
    const rearguard = voyage.ships.findLastIndex(({ isSunk }) => !isSunk);
    voyage.ships[rearguard].isSunk = true;
    voyage.news.push(`With no star won, your ${shipName(voyage, rearguard)} is sunk covering the retreat.`);
  }
  if (afloat(voyage).length === 0) lose(voyage, `Your last ship was sunk in the retreat from ${stop.name}.`);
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
  voyage.news.push(wager > 0 ? `You lose your wager of ${wager} gold.` : 'You lose, but had nothing at stake.');
  for (const order of winningOrders(voyage, lineUp).slice(0, 1))
    voyage.news.push(`${order.map((place) => speciesOf(voyage.crew[place].id).name).join(', then ')} would have won.`);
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

export function abandon(voyage: Voyage): void {
  lose(voyage, 'You turned for home.');
}
