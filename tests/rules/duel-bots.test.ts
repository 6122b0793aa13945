import { expect, test } from 'vitest';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel } from './tiny-duel.ts';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const normal = createDuelBot('normal', 1);
/** Leaves Smash out of the running. */
const armoured = { health: 9999 };

function withoutSmash(view) {
  return {
    ...view,
    choices: view.choices.filter(({ ability }) => ability !== SMASH),
    sides: view.sides.map((side) => ({ ...side, previews: side.previews.with(SMASH, null) })),
  };
}

test('Easy uses every ability, and never switches by choice', () => {
  const view = tinyDuel().view();
  const chosen = new Set(SEEDS.map((seed) => JSON.stringify(createDuelBot('easy', seed)(view))));
  expect([...chosen].sort()).toEqual([0, 1, 2, 3].map((ability) => JSON.stringify({ kind: 'ability', ability })));
});

test('Normal switches out of a bad match-up to a better one', () => {
  const { view } = tinyDuel({ Ash: { type: 'Fire' }, Cedar: { type: 'Grass' }, Xeno: { type: 'Water', ...armoured } });
  expect(normal(view())).toEqual({ kind: 'switch', monster: 2 });
});

test('Normal switches out at low health', () => {
  const battle = tinyDuel({ first: 1, Xeno: { attack: 400, ...armoured } });
  battle.use(HIT);
  expect(normal(battle.view()).kind).toBe('switch');
});

test('Normal heals when hurt, and not before', () => {
  const battle = tinyDuel({ Ash: knowing({ kind: 'heal', percent: 40 }), Xeno: armoured });
  expect(normal(withoutSmash(battle.view()))).toEqual({ kind: 'ability', ability: HIT });
  battle.use(HIT, HIT, HIT, HIT);
  expect(normal(withoutSmash(battle.view()))).toEqual({ kind: 'ability', ability: MOVE });
});

test('Normal inflicts a status once, and then attacks', () => {
  const battle = tinyDuel({ Ash: knowing({ kind: 'poison', turns: 5, percent: 8 }) });
  expect(normal(withoutSmash(battle.view()))).toEqual({ kind: 'ability', ability: MOVE });
  battle.use(MOVE, HIT);
  expect(normal(withoutSmash(battle.view()))).toEqual({ kind: 'ability', ability: HIT });
});

test('Normal beats Easy in four battles of five', () => {
  const wins = SEEDS.filter((seed) => {
    const match = Match.start(duel, { first: seed % 2 }, seed);
    const bots = [createDuelBot('normal', seed), createDuelBot('easy', seed)];
    for (let seat = 0; seat !== null; seat = match.waitingFor()) match.play(seat, bots[seat](match.view(seat)));
    return match.outcome().winner === 0;
  });
  expect(wins.length).toBeGreaterThanOrEqual(80);
});
