import { duel } from '../../src/ecs/duel/duel.ts';
import { readRoster } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';
import { orThrow } from '../../src/ecs/result.ts';

/** The abilities of every test monster, by slot. */
export const MOVE = 0;
export const HIT = 1;
export const WAIT = 2;
export const SMASH = 3;

/** 100 in every stat, so a power of 20 deals 20. `move` is the ability under test. */
export function monster(name, { move = { effects: [{ kind: 'damage', power: 1 }] }, ...fields } = {}) {
  return {
    id: name.toLowerCase(),
    name,
    type: 'Stone',
    description: 'For tests.',
    health: 100,
    attack: 100,
    defence: 100,
    abilities: [
      { name: 'Move', ...move },
      { name: 'Hit', effects: [{ kind: 'damage', power: 20 }] },
      { name: 'Wait', effects: [{ kind: 'dispel', target: 'own-bench' }] },
      { name: 'Smash', effects: [{ kind: 'damage', power: 999 }] },
    ],
    ...fields,
  };
}

export const knowing = (...effects) => ({ move: { effects } });

const NAMES = [
  ['Ash', 'Birch', 'Cedar'],
  ['Xeno', 'Yew', 'Zinnia'],
];

function tell(event) {
  const name = NAMES[event.who.seat][event.who.slot];
  switch (event.kind) {
    case 'hit':
      return `${name} hit for ${event.damage}, ${event.health} left`;
    case 'harmed':
      return `${name} loses ${event.damage} to ${event.cause}, ${event.health} left`;
    case 'healed':
      return `${name} heals ${event.amount}, ${event.health} left`;
    case 'shield':
      return `${name} shield ${event.shield}`;
    case 'status':
      return `${name} ${event.status} for ${event.turns}`;
    case 'status-ended':
      return `${name} ${event.status} ends`;
    default:
      return `${name} ${event.kind}`;
  }
}

/** Ash, Birch and Cedar against Xeno, Yew and Zinnia, with the leads already out. Each can be altered by name. */
export function tinyDuel({
  seed = 1,
  first = 0,
  rules = {},
  chart,
  sizes = [3, 3],
  wounds,
  patterns,
  spent,
  leads,
  turnLimit,
  noDice,
  ...altered
} = {}) {
  const roster = orThrow(readRoster({ chart, monsters: NAMES.flat().map((name) => monster(name, altered[name])) }));
  const setup = {
    teams: [roster.monsters.slice(0, sizes[0]), roster.monsters.slice(3, 3 + sizes[1])],
    ...(wounds && { wounds }),
    ...(patterns && { patterns }),
    ...(spent && { spent }),
    ...(leads && { leads }),
    ...(turnLimit && { turnLimit }),
    ...(noDice && { noDice }),
    first,
    chart: roster.chart,
    rules: { entryPower: 10, secondShield: 0, stormRound: 100, stormPercent: 5, ...rules },
  };
  const match = new Match(duel, setup, seed);
  const play = (command) => {
    const played = match.play(match.waitingFor(), command);
    if (!played.ok) throw new Error(played.reason);
    return played.events.filter(({ kind }) => kind !== 'used' && kind !== 'lead-chosen').map(tell);
  };
  const opening = leads ? [] : [0, 1].flatMap(() => play({ kind: 'lead', monster: 0 }));
  return {
    match,
    opening,
    /** Plays one ability for each side in turn, and returns what happened. */
    use: (...slots) => slots.flatMap((ability) => play({ kind: 'ability', ability })),
    guard: () => play({ kind: 'guard' }),
    /** Plays the only move of a side that follows patterns. */
    obey: () => play(match.view(1).choices[0]),
    switchTo: (slot) => play({ kind: 'switch', monster: slot }),
    replaceWith: (slot) => play({ kind: 'replace', monster: slot }),
    view: () => match.view(match.waitingFor() ?? 0),
  };
}
