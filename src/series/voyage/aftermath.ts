// What each kind of battle leaves behind. Every function here changes the voyage in place.
import type { Arena } from '../../ecs/arena/arena.ts';
import { winningOrders } from '../../ecs/arena/pit.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { Outcome } from '../../ecs/game.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import { apply, disarmBoss, namesOf, noteSinkings, wound } from './apply.ts';
import { isStanding } from './mate.ts';
import { termsOf } from './modifiers.ts';
import { prizeOf, starGold, winningsOf } from './prizes.ts';
import { beginSiege, moveOn } from './progress.ts';
import { afloat, hullOf } from './ships.ts';
import { type Ending, legsPassed, type Pit, standing, stopOf, type Voyage } from './state.ts';

export type BattleOutcome = Outcome<Duel> | Outcome<Fleet> | Outcome<Raid> | Outcome<Arena>;

export function end(voyage: Voyage, ending: Ending, victors?: { name: string; health: number }[]): void {
  voyage.news = [];
  const isClear = ending === 'won' || legsPassed(voyage) === voyage.route.length;
  voyage.step = { kind: 'over', ending, isClear, ...(victors && { victors }) };
}

function award(voyage: Voyage): void {
  // The battle is over, so a prize that arms or strips a boss is for the next one.
  voyage.step = { kind: 'sail' };
  for (const change of prizeOf(voyage, stopOf(voyage))) apply(voyage, change);
  moveOn(voyage);
}

function afterDuel(voyage: Voyage, { winner, resigned, healths: [healths, foeHealths] }: Outcome<Duel>): void {
  const { kind, name, foes } = stopOf(voyage);
  const fighters = standing(voyage);
  for (const [place, mate] of fighters.entries()) mate.wounds = Math.max(0, mate.species.health - healths[place]);
  if (winner !== 0) {
    const victors = foes.map(({ species }, place) => ({ name: species.name, health: foeHealths[place] }));
    const ending = resigned ? 'gave-up' : winner === null ? 'drawn' : 'crew-beaten';
    end(
      voyage,
      ending,
      victors.filter(({ health }) => health > 0),
    );
  } else if (voyage.route.length === voyage.chart.length) {
    end(voyage, 'won');
  } else {
    const down = fighters.filter((mate) => !isStanding(mate));
    if (kind === 'boss') voyage.news.push({ kind: 'boss-felled', names: [name] });
    else if (down.length > 0) voyage.news.push({ kind: 'down', names: namesOf(down) });
    award(voyage);
  }
}

/** The open battle of a voyage from an earlier release is a two-sided match, and so has no `hunt`. */
function afterHunt(voyage: Voyage, { winner, resigned, sunk: [sunk], hunt }: Outcome<Fleet>): void {
  const { ships } = voyage;
  const hull = hullOf(ships);
  noteSinkings(voyage, () => {
    for (const [place, ship] of afloat(ships).entries())
      ship.damage = sunk.includes(place) ? ship.size : (hunt?.wounds[place] ?? 0);
    if (hullOf(ships) < hull) voyage.news.push({ kind: 'damaged', amount: hull - hullOf(ships) });
  });
  if (winner !== 0) {
    end(voyage, resigned ? 'gave-up' : 'fleet-sunk');
    return;
  }
  for (let raised = termsOf(voyage).shipsRaised; raised > 0; raised--) apply(voyage, { kind: 'raise-ship' });
  if (stopOf(voyage).kind === 'boss') {
    disarmBoss(voyage, hunt?.silenced ?? 0);
    beginSiege(voyage);
  } else award(voyage);
}

/** A Siege with no star sinks a ship, so with one ship left it ends the voyage. */
export function isOnLastShip({ ships }: Voyage): boolean {
  return afloat(ships).length === 1;
}

function afterSiege(voyage: Voyage, { resigned, stars: earned, fallenMonsters, isAimTaken }: Outcome<Raid>): void {
  const { ships, news } = voyage;
  const stars = resigned ? 0 : earned;
  voyage.stars += stars;
  const fallen = standing(voyage).filter((_, place) => fallenMonsters.includes(place));
  for (const mate of fallen) wound(mate, voyage.rules.fallWoundsPercent);
  if (fallen.length > 0) news.push({ kind: 'carried-back', names: namesOf(fallen) });
  if (stars === 0) {
    const [rearguard] = afloat(ships).slice(-1);
    rearguard.damage = rearguard.size;
    news.push({ kind: 'sunk-in-retreat', ships: [ships.indexOf(rearguard)] });
  }
  if (afloat(ships).length === 0) {
    end(voyage, 'last-ship-lost');
  } else if (stopOf(voyage).kind === 'boss') {
    disarmBoss(voyage, stars);
    voyage.step = { kind: 'duel' };
  } else {
    apply(voyage, { kind: 'gold', amount: stars * starGold(voyage) });
    if (stars > 0 && !isAimTaken) news.push({ kind: 'aim-missed' });
    if (stars > 0 && isAimTaken) award(voyage);
    else moveOn(voyage);
  }
}

function afterPit(voyage: Voyage, { winner }: Outcome<Arena>, pit: Pit): void {
  if (winner === 0) {
    voyage.pitsWon = (voyage.pitsWon ?? 0) + 1;
    apply(voyage, { kind: 'gold', amount: winningsOf(voyage, pit) });
    award(voyage);
    return;
  }
  voyage.gold = Math.max(0, voyage.gold - pit.stake);
  voyage.news.push({ kind: 'wager-lost', amount: pit.stake });
  for (const order of winningOrders(pit, voyage.rules.typeChart).slice(0, 1))
    voyage.news.push({ kind: 'winning-order', names: order.map((place) => pit.fighters[place].name) });
  moveOn(voyage);
}

/** The outcome must be that of the voyage's own battle. A battle that is given up is lost. */
export function settle(voyage: Voyage, outcome: BattleOutcome): void {
  const { step } = voyage;
  if (step.kind === 'duel') afterDuel(voyage, outcome as Outcome<Duel>);
  else if (step.kind === 'fleet') afterHunt(voyage, outcome as Outcome<Fleet>);
  else if (step.kind === 'raid') afterSiege(voyage, outcome as Outcome<Raid>);
  else if (step.kind === 'arena') afterPit(voyage, outcome as Outcome<Arena>, step);
  else throw new Error('The voyage is not in a battle.');
}
