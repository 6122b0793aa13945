import { describe, expect, test } from 'vitest';
import { worldFromView } from '../../src/bots/duel/world-from-view.ts';
import { resumeMatch, startMatch } from '../../src/index.ts';
import { knowing, MOVE, tinyDuel, WAIT } from './tiny-duel.ts';
import { tinyRaid } from './tiny-raid.ts';

test('a new Duel or raid is of version 2', () => {
  expect(['duel', 'raid'].map((game) => startMatch(game).record().rulesVersion)).toEqual([2, 2]);
});

/** The same moves, played by that version of the rules. */
const inVersion = (match, rulesVersion) => resumeMatch({ ...match.record(), rulesVersion });

describe.each(['defence', 'thorns'])('when a monster is dragged out, the turns of %s', (kind) => {
  const status = (target) => ({ kind, target, turns: 3, percent: 10 });
  const REPEL = { kind: 'repel' };
  /** By version: the turns left to Xeno, Yew and Zinnia. */
  const turnsLeft = ({ match }) =>
    [1, 2].map((version) =>
      inVersion(match, version)
        .view(0)
        .sides[1].monsters.map(({ statuses }) => statuses[0]?.turns ?? 0),
    );

  test('fall for the one that faced the turn, and in version 1 for the one that was on the bench', () => {
    const duel = tinyDuel({ Ash: knowing(REPEL), Xeno: knowing(status('own-team')) });
    duel.use(WAIT, MOVE, MOVE);
    expect(turnsLeft(duel)).toEqual([
      [3, 2, 3],
      [2, 3, 3],
    ]);
  });

  test.each([
    ['before the drag', [status('foe-team'), REPEL], [4, 2, 3]],
    ['after the drag', [REPEL, status('foe-team')], [3, 3, 3]],
    ['between two drags', [REPEL, status('foe-team'), REPEL], [3, 4, 2]],
  ])('are as stated if they were given %s', (_, effects, inVersion1) => {
    const duel = tinyDuel({ Ash: knowing(...effects) });
    duel.use(MOVE);
    expect(turnsLeft(duel)).toEqual([inVersion1, [3, 3, 3]]);
  });
});

test('a bot searches by the version of its match, which an old view does not name', () => {
  const views = [1, 2].map((version) => inVersion(tinyDuel().match, version).view(0));
  expect(views.map((view) => worldFromView(view).rulesVersion)).toEqual([1, 2]);
  expect(views[0]).not.toHaveProperty('rulesVersion');
});

describe('a monster behind a barrier', () => {
  const monster = (damage, type = 'Fire') => ({
    name: 'Imp',
    sprite: 'imp',
    type,
    figures: { health: 10_000, damage, speed: 2, range: 1 },
    wounds: 0,
  });
  const barrier = (kind) => Array.from({ length: 13 }, (_, index) => [kind, 3, 14 + index]);

  /** By version, then by monster: whether it has left the straight way from gate 1, to walk round. */
  function walksRound(listed, options) {
    const { match, deploy, wait } = tinyRaid(listed, { rules: 'siege', ...options });
    for (const _ of options.monsters) deploy('monster');
    wait(20);
    return [1, 2].map((version) =>
      inVersion(match, version)
        .view(0)
        .units.slice(1)
        .map(({ column }) => column !== 20),
    );
  }

  test.each([
    [100, 1],
    [1, 100],
  ])('chooses by its own damage, and in version 1 by the first monster’s (%i, %i)', (first, second) => {
    const ways = walksRound([...barrier('wall'), ['hut', 9, 20]], { monsters: [monster(first), monster(second)] });
    expect(ways).toEqual([
      [first === 1, first === 1],
      [first === 1, second === 1],
    ]);
  });

  test('walks round towers that its type cannot hurt, which in version 1 it strikes for ever', () => {
    const ways = walksRound([...barrier('tower'), ['tower', 9, 20]], {
      monsters: [monster(100)],
      towerTypes: [...new Array(13).fill('Water'), 'Grass'],
      chart: { Fire: { Water: 0, Grass: 2 } },
    });
    expect(ways).toEqual([[false], [true]]);
  });
});
