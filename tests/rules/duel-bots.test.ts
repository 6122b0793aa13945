import { describe, expect, test } from 'vitest';
import { reviewMove } from '../../src/bots/duel/coach.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { Search } from '../../src/bots/duel/search.ts';
import { worldFromView } from '../../src/bots/duel/world-from-view.ts';
import { legalActions, seatToAct } from '../../src/ecs/duel/actions.ts';
import { actionOf } from '../../src/ecs/duel/commands.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { builtInRules } from '../../src/ecs/duel/setup.ts';
import { act } from '../../src/ecs/duel/turn.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { isOver, verdictOf } from '../../src/ecs/systems/turn-order.ts';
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

describe('Hard', () => {
  const hard = createDuelBot('hard', 1, { budget: 5000 });

  test('chooses the same whatever the match’s seed, and so cannot be seeing the dice', () => {
    const teams = [
      ['bangaconda', 'kiteray', 'sandhoot'],
      ['brellyfish', 'quarrypeck', 'stooltoad'],
    ];
    const choices = new Map();
    for (const seed of SEEDS.slice(0, 30)) {
      const match = Match.start(duel, { teams }, seed);
      for (let seat = 0; seat !== null; seat = match.waitingFor()) {
        const position = JSON.stringify(match.view(seat));
        const command = hard(match.view(seat));
        choices.set(position, [...(choices.get(position) ?? []), JSON.stringify(command)]);
        match.play(seat, command);
      }
    }
    const revisited = [...choices.values()].filter(({ length }) => length > 1);
    expect(revisited.length).toBeGreaterThan(30);
    expect(revisited.filter((commands) => new Set(commands).size > 1)).toEqual([]);
    // The seeds did bring different luck: the duels parted ways.
    expect(choices.size).toBeGreaterThan(100);
  });

  test('searches a world that is the position exactly', () => {
    for (const seed of SEEDS) {
      const match = Match.start(duel, { first: seed % 2 }, seed);
      const random = createRandom(seed);
      for (let seat = 0; seat !== null; seat = match.waitingFor()) {
        const view = match.view(seat);
        if (view.phase !== 'lead') expect(duel.view(worldFromView(view), seat)).toEqual(view);
        match.play(seat, random.pick(view.choices));
      }
    }
  });

  /** Each side is down to its last monster. Cedar moves, and loses unless this blow ends it. */
  function lastChance(accuracy) {
    const battle = tinyDuel({ Cedar: { move: { accuracy, effects: [{ kind: 'damage', power: 100 }] } } });
    for (const slot of [1, 1, 2, 2]) {
      battle.use(SMASH);
      battle.replaceWith(slot);
    }
    return withoutSmash(battle.view());
  }

  test.each([30, 80])('weighs a blow that lands %i%% of the time by its odds', (accuracy) => {
    const view = lastChance(accuracy);
    const [best, next] = new Search(worldFromView(view)).weigh(view.choices.map(actionOf), 5000, true);
    expect(hard(view)).toEqual({ kind: 'ability', ability: MOVE });
    expect(best.value / -next.value).toBeCloseTo(2 * (accuracy / 100) - 1, 2);
  });

  /** Plain expectimax to the end of the duel: the chance that seat 0 wins, less the chance that it loses. */
  function solve(world) {
    if (isOver(world)) return [1, -1][verdictOf(world).winner] ?? 0;
    const [seat, start] = [seatToAct(world), world.state.slice()];
    const meanAfter = (action, answers) => {
      const asked = [];
      world.state.set(start);
      world.luck = (_, percent) => answers[asked.push(percent / 100) - 1];
      act(world, seat, action);
      const odds = asked[answers.length];
      return odds
        ? odds * meanAfter(action, [...answers, true]) + (1 - odds) * meanAfter(action, [...answers, false])
        : solve(world);
    };
    return Math[seat === 0 ? 'max' : 'min'](...legalActions(world, seat).map((action) => meanAfter(action, [])));
  }

  test('with its pruning, values an ending as a plain search does', () => {
    const teams = [
      ['bangaconda', 'kiteray', 'sandhoot'],
      ['brellyfish', 'kiteray', 'bangaconda'],
    ];
    const values = SEEDS.flatMap((seed) => {
      const match = Match.start(duel, { teams }, seed);
      const random = createRandom(seed);
      for (let seat = 0; seat !== null; seat = match.waitingFor()) {
        const view = match.view(seat);
        const isEnding =
          view.phase === 'battle' &&
          view.sides.every(({ monsters }) => monsters.filter(({ health }) => health > 0).length === 1);
        if (isEnding && view.round > builtInRules().stormRound) {
          const [{ value }] = new Search(worldFromView(view)).weigh(view.choices.map(actionOf), 1e7);
          return [[(seat === 0 ? value : -value) / 1.25, solve(worldFromView(view))]];
        }
        match.play(seat, random.pick(view.choices));
      }
      return [];
    });
    expect(values.filter(([, solved]) => !Number.isInteger(solved)).length).toBeGreaterThan(0);
    for (const [searched, solved] of values) expect(Math.abs(searched - solved)).toBeLessThan(0.02);
  });

  test('as a coach, names the move that was better', () => {
    const view = lastChance(80);
    const review = reviewMove(view, { kind: 'ability', ability: HIT });
    expect(review.better).toEqual({ kind: 'ability', ability: MOVE });
    expect([review.played < 0.05, review.best > 0.75]).toEqual([true, true]);
    expect(reviewMove(view, review.better).played).toBe(review.best);
  });
});
