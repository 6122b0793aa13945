// Every function here changes the voyage in place, and adds to its news.
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import type { Change } from './change.ts';
import { alteredMate, healthOf, isStanding, type Mate, upgraded } from './mate.ts';
import { share, sum } from './share.ts';
import { afloat, changeHull, hullOf, largestWreck, MAX_SHIPS } from './ships.ts';
import { nextBoss, stopOf, type Voyage } from './state.ts';
import { MAX_ARMAMENTS } from './stop.ts';

const MAX_STAT = 999;

export function namesOf(mates: Mate[]): string[] {
  return mates.map(({ species }) => species.name);
}

/** Takes a share of a standing mate's full health, but never its last point. */
export function wound(mate: Mate, percent: number): void {
  const { health } = mate.species;
  if (isStanding(mate)) mate.wounds = Math.min(health - 1, mate.wounds + share(health, percent));
}

function changeHealth({ crew, news }: Voyage, percent: number, revives = false): void {
  const before = sum(crew.map(healthOf));
  const down = crew.filter((mate) => !isStanding(mate));
  for (const mate of crew) {
    if (percent < 0) wound(mate, -percent);
    else if (revives || isStanding(mate)) mate.wounds = Math.max(0, mate.wounds - share(mate.species.health, percent));
  }
  const change = sum(crew.map(healthOf)) - before;
  if (change !== 0) news.push({ kind: change > 0 ? 'healed' : 'hurt', amount: Math.abs(change) });
  if (down.some(isStanding)) news.push({ kind: 'revived', names: namesOf(down.filter(isStanding)) });
}

/** Runs `change`, and tells of the ships that it sank. */
export function noteSinkings({ ships, news }: Voyage, change: () => void): void {
  const before = afloat(ships);
  change();
  const sunk = before.filter((ship) => !afloat(ships).includes(ship)).map((ship) => ships.indexOf(ship));
  if (sunk.length > 0) news.push({ kind: 'sunk', ships: sunk });
}

function mendOrDamage(voyage: Voyage, amount: number): void {
  const { ships, news } = voyage;
  const before = hullOf(ships);
  noteSinkings(voyage, () => {
    changeHull(ships, amount);
    const change = hullOf(ships) - before;
    if (change !== 0) news.push({ kind: change > 0 ? 'mended' : 'damaged', amount: Math.abs(change) });
  });
}

/** Strips the next boss of its last armaments. */
export function disarmBoss(voyage: Voyage, count: number): void {
  const armaments = nextBoss(voyage)?.armaments ?? [];
  const stripped = armaments.splice(Math.max(0, armaments.length - count));
  if (stripped.length > 0) voyage.news.push({ kind: 'boss-stripped', names: stripped.map(({ name }) => name) });
}

function upgrade({ crew, news }: Voyage, { monster, upgrade, evolution }: Change & { kind: 'upgrade' }): void {
  const place = crew.findIndex(({ species }) => species.id === monster);
  const { species, isEvolved } = crew[place];
  crew[place] = upgraded(crew[place], upgrade, evolution);
  news.push({ kind: 'upgraded', monster: species.name, upgrade: upgrade.name });
  if (crew[place].isEvolved !== isEvolved) news.push({ kind: 'evolved', monster: species.name, id: monster });
}

function recruit(voyage: Voyage, mate: Mate, replacing = voyage.crew.length): void {
  const { id, name } = mate.species;
  const replaced = voyage.crew.at(replacing)?.species.name;
  if (replacing >= TEAM_SIZE) return;
  voyage.crew[replacing] = mate;
  if (!voyage.recruited.includes(id)) voyage.recruited.push(id);
  voyage.news.push({ kind: 'joined', monster: name, ...(replaced && { replaced }) });
}

function changeFleet(voyage: Voyage, change: Change & { kind: 'new-ship' | 'raise-ship' | 'lose-ship' }): void {
  const { ships, news } = voyage;
  const [wreck, last] = [largestWreck(ships), afloat(ships).slice(1).at(-1)];
  if (change.kind === 'new-ship' && ships.length < MAX_SHIPS) {
    news.push({ kind: 'launched', ships: [ships.push({ size: change.size, damage: 0 }) - 1] });
  } else if (change.kind === 'raise-ship' && wreck) {
    wreck.damage = 0;
    news.push({ kind: 'raised', ships: [ships.indexOf(wreck)] });
  } else if (change.kind === 'lose-ship' && last) {
    noteSinkings(voyage, () => Object.assign(last, { damage: last.size }));
  }
}

/** `replacing` is the place in a full crew that a recruit takes. */
export function apply(voyage: Voyage, change: Change, replacing?: number): void {
  const { news, crew, relics } = voyage;
  switch (change.kind) {
    case 'gold': {
      const amount = Math.max(change.amount, -voyage.gold);
      voyage.gold += amount;
      if (amount !== 0) news.push({ kind: amount > 0 ? 'gold-won' : 'gold-paid', amount: Math.abs(amount) });
      break;
    }
    case 'health':
      changeHealth(voyage, change.percent, change.revives);
      break;
    case 'stat':
      voyage.crew = crew.map((mate) => {
        const set = Math.max(1, Math.min(MAX_STAT, mate.species[change.stat] + change.amount));
        return alteredMate(mate, [{ at: `species.${change.stat}`, set }]);
      });
      break;
    case 'hull':
      mendOrDamage(voyage, change.amount);
      break;
    case 'disarm-boss':
      disarmBoss(voyage, 1);
      break;
    case 'arm-boss': {
      const armaments = nextBoss(voyage)?.armaments;
      if (!armaments || armaments.length === MAX_ARMAMENTS) break;
      armaments.unshift(change.trait);
      news.push({ kind: 'boss-armed', names: [change.trait.name] });
      break;
    }
    case 'draft':
      voyage.drafts.push(change);
      break;
    case 'later':
      voyage.deferred.push(change);
      break;
    case 'fight':
      stopOf(voyage).prize = change.prize;
      voyage.step = { kind: 'duel' };
      break;
    case 'relic':
      relics.push(change.relic);
      news.push({ kind: 'relic-won', names: [change.relic.name] });
      break;
    case 'lose-relic':
      voyage.relics = relics.filter(({ id }) => id !== change.relic.id);
      news.push({ kind: 'relic-lost', names: [change.relic.name] });
      break;
    case 'upgrade':
      upgrade(voyage, change);
      break;
    case 'recruit':
      recruit(voyage, change.mate, replacing);
      break;
    case 'hero':
      voyage.hero = change.hero;
      break;
    default:
      changeFleet(voyage, change as Parameters<typeof changeFleet>[1]);
  }
}
