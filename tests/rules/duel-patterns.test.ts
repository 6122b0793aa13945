import { describe, expect, test } from 'vitest';
import { startMatch } from '../../src/index.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel, WAIT } from './tiny-duel.ts';

const rules = { guardPercent: 70 };
const ability = (slot) => ({ kind: 'ability', ability: slot });
const GUARD = { kind: 'guard' };

describe('guarding', () => {
  test('takes its share off the blows of the foe’s next turn, and of no later one', () => {
    const { guard, use } = tinyDuel({ rules });
    guard();
    expect(use(HIT, WAIT, HIT)).toEqual(['Ash hit for 6, 94 left', 'Ash hit for 20, 74 left']);
  });

  test('cannot be done twice running', () => {
    const { guard, use } = tinyDuel({ rules });
    guard();
    use(WAIT);
    expect(guard).toThrow('A side cannot guard twice running.');
    use(WAIT, WAIT);
    expect(guard()).toEqual(['Ash guarded']);
  });

  test('is refused where the rules have none', () => {
    expect(tinyDuel().guard).toThrow('This battle has no guarding.');
  });

  test('does not cover the bench, or a monster that is dragged in', () => {
    const Xeno = knowing(
      { kind: 'damage', power: 10, target: 'foe-bench' },
      { kind: 'repel' },
      { kind: 'damage', power: 10 },
    );
    const { guard, use } = tinyDuel({ rules, Xeno, sizes: [2, 1] });
    guard();
    expect(use(MOVE)).toEqual(['Birch hit for 10, 90 left', 'Birch entered', 'Birch hit for 10, 80 left']);
  });

  test('comes before the shield, and thorns answer the whole blow', () => {
    const Ash = knowing({ kind: 'thorns', turns: 3, percent: 50 }, { kind: 'shield', percent: 4 });
    const { guard, use } = tinyDuel({ rules, Ash });
    use(MOVE, WAIT);
    guard();
    expect(use(HIT)).toEqual(['Ash hit for 6, 98 left', 'Xeno loses 10 to thorns, 90 left']);
  });
});

describe('a pattern', () => {
  /** Xeno follows the pattern, and its mates only wait. Its first unlimited ability is the plain hit. */
  const patterned = (pattern, altered) => tinyDuel({ rules, patterns: [pattern, [WAIT, HIT], [WAIT]], ...altered });
  const shownOver = ({ view, use, obey }, turns) =>
    Array.from({ length: turns }, () => {
      const { command } = view().intent;
      use(WAIT);
      obey();
      return command;
    });

  test('is followed round and round', () => {
    expect(shownOver(patterned([HIT, WAIT, MOVE]), 4)).toEqual([HIT, WAIT, MOVE, HIT].map(ability));
  });

  test('leaves its side no other choice', () => {
    const { use, view } = patterned([HIT]);
    use(WAIT);
    expect(view().choices).toEqual([ability(HIT)]);
    expect(() => use(SMASH)).toThrow('This side must make the move that it showed.');
  });

  test('may guard every second turn, and shows a plain hit for a second guard in a row', () => {
    expect(shownOver(patterned(['guard', HIT]), 4)).toEqual([GUARD, ability(HIT), GUARD, ability(HIT)]);
    expect(shownOver(patterned(['guard']), 3)).toEqual([GUARD, ability(MOVE), GUARD]);
  });

  test('shows a plain hit for an ability that has run out, or a switch with nobody to call', () => {
    const Xeno = { move: { uses: 1, effects: [{ kind: 'damage', power: 1 }] } };
    expect(shownOver(patterned([MOVE], { Xeno }), 2)).toEqual([MOVE, HIT].map(ability));
    expect(shownOver(tinyDuel({ sizes: [1, 1], patterns: [['switch']] }), 1)).toEqual([ability(MOVE)]);
  });

  test('calls the next mate, and each monster keeps its own place', () => {
    const duel = tinyDuel({ sizes: [1, 2], patterns: [['switch', HIT], ['switch']] });
    const [toYew, toXeno] = [1, 0].map((monster) => ({ kind: 'switch', monster }));
    expect(shownOver(duel, 3)).toEqual([toYew, toXeno, ability(HIT)]);
  });

  test('makes a plain hit where its shown move has become illegal', () => {
    const { use, obey, view } = patterned(['switch'], { Ash: knowing({ kind: 'trap', turns: 1 }) });
    expect(view().intent.command).toEqual({ kind: 'switch', monster: 1 });
    use(MOVE);
    expect(obey()).toEqual(['Ash hit for 1, 99 left', 'Xeno trap ends']);
  });

  test.each([
    ['replaces a fallen one', SMASH, 2],
    ['is dragged in', MOVE, 1],
  ])('of a monster that %s begins after a plain hit', (_, slot, moves) => {
    const duel = patterned([SMASH], { Ash: knowing({ kind: 'repel' }) });
    duel.use(slot);
    expect(Array.from({ length: moves }, duel.obey).at(-1)).toEqual(['Ash hit for 1, 99 left']);
    expect(shownOver(duel, 2)).toEqual([WAIT, HIT].map(ability));
  });

  test('moves on through a turn that is lost to paralysis', () => {
    const { use, obey, view } = patterned([SMASH, WAIT], {
      Ash: knowing({ kind: 'paralysis', turns: 2, percent: 100 }),
    });
    use(MOVE);
    expect(obey()).toEqual(['Xeno lost-turn']);
    expect(view().intent.command).toEqual(ability(WAIT));
  });

  test('has its side lead with its first monster', () => {
    const match = startMatch('duel', { patterns: [[0], [0], [0]] });
    match.play(0, { kind: 'lead', monster: 2 });
    expect(match.view(1).choices).toEqual([{ kind: 'lead', monster: 0 }]);
  });

  test('shows its threat, and what each choice would make of it', () => {
    const altered = { Ash: knowing({ kind: 'shield', percent: 15 }), Birch: { defence: 200 }, Cedar: { health: 20 } };
    const { threat, threatsAfter } = patterned([HIT], altered).view().intent;
    expect(threat).toEqual({ damage: 20, blocked: 0, matchUp: 'neutral', isFatal: false });
    expect(threatsAfter.map(({ damage, blocked, isFatal }) => [damage, blocked, isFatal])).toEqual([
      [20, 15, false],
      [20, 0, false],
      [20, 0, false],
      [1, 0, false],
      [10, 0, false],
      [20, 0, true],
      [6, 0, false],
    ]);
  });

  test('tells a move with no blow from one that will not come', () => {
    const { threat, threatsAfter } = tinyDuel({ sizes: [1, 1], patterns: [[WAIT]] }).view().intent;
    expect([threat, threatsAfter[HIT].damage, threatsAfter[SMASH]]).toEqual([null, 0, null]);
  });

  test('counts a blow on the monster that its move drags in', () => {
    const Xeno = knowing({ kind: 'repel' }, { kind: 'damage', power: 30 });
    expect(patterned([MOVE], { Xeno }).view().intent.threat).toMatchObject({ damage: 30 });
  });

  test('says what thorns would take for each choice', () => {
    const duel = patterned([MOVE], { Xeno: knowing({ kind: 'thorns', turns: 2, percent: 50 }) });
    shownOver(duel, 1);
    expect(duel.view().intent.thorns).toEqual([1, 10, 0, 499, 5, 5, 0]);
  });
});

test.each([
  [{ patterns: [[0], [0]] }, 'patterns must list exactly 3'],
  [{ patterns: [[0], [4], [0]] }, 'must be an ability’s place from 0 to 3, "switch" or "guard", not 4'],
  [{ guardPercent: 100 }, 'guardPercent must be a whole number from 1 to 99'],
])('bad options name the field (%#)', (options, message) => {
  expect(() => startMatch('duel', options)).toThrow(message);
});
