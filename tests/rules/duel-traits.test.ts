import { describe, expect, test } from 'vitest';
import { MAX_TRAIT_EFFECTS } from '../../src/ecs/duel/triggers.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel, WAIT } from './tiny-duel.ts';

const blow = (power) => ({ kind: 'damage', power });
const trait = (when, fields) => ({ name: 'Knack', when, effects: [blow(5)], ...fields });
const having = (when, fields) => ({ traits: [trait(when, fields)] });
const acts = (told) => told.filter((line) => line.endsWith(' trait')).length;

describe('a trait acts', () => {
  test('as a lead enters, the first mover’s first', () => {
    const { opening } = tinyDuel({ first: 1, Ash: having('enters'), Xeno: having('enters') });
    expect(opening.slice(2)).toEqual(['Xeno trait', 'Ash hit for 5, 95 left', 'Ash trait', 'Xeno hit for 5, 95 left']);
  });

  test('as its monster switches in, before the blow of the switch', () => {
    expect(tinyDuel({ Birch: having('enters') }).switchTo(1)).toEqual([
      'Birch entered',
      'Birch trait',
      'Xeno hit for 5, 95 left',
      'Xeno hit for 10, 85 left',
    ]);
  });

  test('as its monster replaces another, or is dragged in by an ability', () => {
    const replacing = tinyDuel({ Yew: having('enters') });
    replacing.use(SMASH);
    expect(replacing.replaceWith(1)).toEqual(['Yew entered', 'Yew trait', 'Ash hit for 5, 95 left']);
    const dragging = tinyDuel({ Ash: knowing({ kind: 'repel' }), Yew: having('enters') });
    expect(dragging.use(MOVE)).toEqual(['Yew entered', 'Yew trait', 'Ash hit for 5, 95 left']);
  });

  test('for each blow that its monster strikes, and not for a move with none', () => {
    const { use } = tinyDuel({ Ash: { ...having('hits'), ...knowing(blow(1), blow(1)) } });
    expect([acts(use(MOVE, HIT)), acts(use(WAIT))]).toEqual([2, 0]);
  });

  test('when its monster is hit, unless the blow knocks it out', () => {
    const { use } = tinyDuel({ Xeno: having('is-hit') });
    expect(use(HIT)).toEqual(['Xeno hit for 20, 80 left', 'Xeno trait', 'Ash hit for 5, 95 left']);
    expect(acts(use(WAIT, SMASH))).toBe(0);
  });

  test('for the monster that a blow lands on after a drag, and not for the one that left', () => {
    const Ash = knowing({ kind: 'repel' }, blow(10));
    const { use } = tinyDuel({ Ash, Xeno: having('is-hit'), Yew: having('is-hit') });
    expect(use(MOVE)).toEqual(['Yew entered', 'Yew hit for 10, 90 left', 'Yew trait', 'Ash hit for 5, 95 left']);
  });

  test('when its monster guards', () => {
    const { guard } = tinyDuel({ rules: { guardPercent: 70 }, Ash: having('guards') });
    expect(guard()).toEqual(['Ash guarded', 'Ash trait', 'Xeno hit for 5, 95 left']);
  });

  test('as its own side’s turn ends, and never from the bench', () => {
    const { use } = tinyDuel({ Ash: having('turn-ends'), Birch: having('turn-ends') });
    expect([use(WAIT), use(WAIT)]).toEqual([['Ash trait', 'Xeno hit for 5, 95 left'], []]);
  });

  test('when a foe falls, and may ask what it fell with', () => {
    const knack = having('knocks-out', { ifFoe: 'burn', effects: [{ kind: 'shield', percent: 10 }] });
    const Ash = { ...knack, ...knowing({ kind: 'burn', turns: 3, percent: 1 }) };
    expect(acts(tinyDuel({ Ash }).use(SMASH))).toBe(0);
    expect(tinyDuel({ Ash }).use(MOVE, WAIT, SMASH).slice(-3)).toEqual([
      'Xeno knocked-out',
      'Ash trait',
      'Ash shield 10',
    ]);
  });

  test('when its monster falls, even on the bench', () => {
    const { use } = tinyDuel({ Ash: knowing({ ...blow(100), target: 'foe-bench' }), Yew: having('falls') });
    expect(use(MOVE).slice(2, 5)).toEqual(['Yew knocked-out', 'Yew trait', 'Ash hit for 5, 95 left']);
  });

  test('as the last monster falls, and can draw the battle', () => {
    const { use, match } = tinyDuel({ sizes: [1, 1], Xeno: having('falls', { effects: [blow(100)] }) });
    use(SMASH);
    expect(match.outcome().winner).toBeNull();
  });

  test('only once in a battle where it says so, and the view says that it is spent', () => {
    const { use, view } = tinyDuel({ Ash: { traits: [trait('hits'), trait('hits', { once: true })] } });
    expect([acts(use(HIT, WAIT)), acts(use(HIT, WAIT))]).toEqual([2, 1]);
    expect(view().sides[0].monsters[0].spentTraits).toEqual([1]);
  });
});

describe.each([
  ['burn', { kind: 'burn', turns: 9, percent: 1 }],
  ['poison', { kind: 'poison', turns: 9, percent: 1 }],
  ['paralysis', { kind: 'paralysis', turns: 9, percent: 1 }],
  ['thorns', { kind: 'thorns', turns: 9, percent: 1 }],
  ['shield', { kind: 'shield', percent: 50 }],
  ['wounded', blow(50)],
])('the condition %s', (condition, cause) => {
  test.each([
    ['ifFoe', 'Ash', [0, 1]],
    ['unlessFoe', 'Ash', [1, 0]],
    ['ifSelf', 'Xeno', [0, 1]],
  ])('decides %s', (field, owner, expected) => {
    const Ash = knowing({ ...cause, target: 'foe' });
    const knack = having('turn-ends', { [field]: condition, effects: [{ kind: 'cleanse', target: 'own-bench' }] });
    const { use } = tinyDuel({ Ash, [owner]: { ...Ash, ...knack } });
    expect([acts(use(WAIT, WAIT)), acts(use(MOVE, WAIT))]).toEqual(expected);
  });
});

test('the blows of traits set off no others', () => {
  const both = { traits: [trait('hits'), trait('is-hit')] };
  expect(acts(tinyDuel({ Ash: both, Xeno: both }).use(HIT))).toBe(2);
});

test('traits have only so many effects in one move, and as many again in the next', () => {
  const traits = new Array(31).fill(trait('hits', { effects: [blow(1)] }));
  const Ash = { traits, ...knowing(blow(1), blow(1), blow(1), blow(1)) };
  const { use, view } = tinyDuel({ Ash, Xeno: { health: 999 } });
  expect(acts(use(MOVE, WAIT))).toBe(MAX_TRAIT_EFFECTS);
  expect(view().sides[0].previews[MOVE].damage).toBe(4 + MAX_TRAIT_EFFECTS);
  expect(acts(use(MOVE))).toBe(MAX_TRAIT_EFFECTS);
});

describe('hardiness', () => {
  test.each(['burn', 'poison', 'fuse'])('takes its share off a %s', (kind) => {
    const { use } = tinyDuel({ Ash: knowing({ kind, turns: 1, percent: 20 }), Xeno: { hardiness: 75 } });
    expect(use(MOVE, WAIT)).toContain(`Xeno loses 5 to ${kind}, 95 left`);
  });

  test('takes its share off evening out', () => {
    const { use } = tinyDuel({ wounds: [[80], []], Ash: knowing({ kind: 'even-out' }), Xeno: { hardiness: 75 } });
    expect(use(MOVE)).toEqual(['Ash heals 40, 60 left', 'Xeno loses 10 to even-out, 90 left']);
  });

  test('does nothing against blows or the storm', () => {
    const told = tinyDuel({ rules: { stormRound: 1 }, Xeno: { hardiness: 75 } }).use(HIT, WAIT);
    expect(told).toEqual([
      'Xeno hit for 20, 80 left',
      'Ash loses 5 to storm, 95 left',
      'Xeno loses 5 to storm, 75 left',
    ]);
  });
});

test('thorns answer an ability’s blow, and not that of the trait that it triggers', () => {
  const { use } = tinyDuel({ first: 1, Ash: having('hits'), Xeno: knowing({ kind: 'thorns', turns: 2, percent: 50 }) });
  use(MOVE);
  expect(use(HIT).filter((line) => line.includes('loses'))).toEqual(['Ash loses 10 to thorns, 90 left']);
});
