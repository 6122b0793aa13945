import { describe, expect, test } from 'vitest';
import { HIT, knowing, MOVE, SMASH, tinyDuel, WAIT } from './tiny-duel.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

describe('damage', () => {
  test('is power × attack ÷ defence, rounded down', () => {
    expect(tinyDuel({ Ash: { attack: 130 }, Xeno: { defence: 90 } }).use(HIT)).toEqual(['Xeno hit for 28, 72 left']);
  });

  test('is at least 1, unless the chart says 0', () => {
    expect(tinyDuel({ Xeno: { defence: 999 } }).use(MOVE)).toEqual(['Xeno hit for 1, 99 left']);
    expect(tinyDuel({ chart: { Stone: { Stone: 0 } } }).use(HIT)).toEqual(['Xeno hit for 0, 100 left']);
  });

  const TYPES = ['Fire', 'Water', 'Grass', 'Electric', 'Stone'];
  const DEALT = {
    Fire: [20, 10, 40, 20, 20],
    Water: [40, 20, 10, 20, 40],
    Grass: [10, 40, 20, 20, 20],
    Electric: [20, 40, 20, 20, 10],
    Stone: [20, 10, 20, 40, 20],
  };
  const matchUps = TYPES.flatMap((attacker) =>
    TYPES.map((defender, column) => [attacker, defender, DEALT[attacker][column]]),
  );

  test.each(matchUps)('%s against %s deals %i, and says so before and after', (attacker, defender, damage) => {
    const { match, view } = tinyDuel({ Ash: { type: attacker }, Xeno: { type: defender } });
    const told = { damage, matchUp: { 10: 'weak', 20: 'neutral', 40: 'strong' }[damage] };
    expect(view().sides[0].previews[HIT]).toEqual(told);
    expect(match.play(0, { kind: 'ability', ability: HIT }).events[1]).toMatchObject(told);
  });

  test('may strike as another type', () => {
    const Ash = knowing({ kind: 'damage', power: 20, type: 'Water' });
    expect(tinyDuel({ Ash }).use(MOVE)).toEqual(['Xeno hit for 40, 60 left']);
  });

  test('may come from defence', () => {
    const Ash = { defence: 150, ...knowing({ kind: 'damage', power: 20, using: 'defence' }) };
    expect(tinyDuel({ Ash }).use(MOVE)).toEqual(['Xeno hit for 30, 70 left']);
  });

  test('may pierce the chart, defence and a shield', () => {
    const Ash = knowing({ kind: 'damage', power: 20, pierce: true });
    const duel = tinyDuel({ Ash, Xeno: { type: 'Water', defence: 500 }, rules: { secondShield: 50 } });
    expect(duel.use(MOVE)).toEqual(['Xeno hit for 20, 80 left']);
  });

  test('may double at half health', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'damage', power: 25, doubleIf: 'wounded' }) });
    expect(duel.use(MOVE, WAIT, MOVE, WAIT, MOVE)).toEqual([
      'Xeno hit for 25, 75 left',
      'Xeno hit for 25, 50 left',
      'Xeno hit for 50, 0 left',
      'Xeno knocked-out',
    ]);
  });

  test('may double against a status', () => {
    const Ash = knowing({ kind: 'damage', power: 10, doubleIf: 'burn' }, { kind: 'burn', turns: 3, percent: 1 });
    const duel = tinyDuel({ Ash });
    expect(duel.use(MOVE, WAIT)[0]).toBe('Xeno hit for 10, 90 left');
    expect(duel.use(MOVE)[0]).toBe('Xeno hit for 20, 69 left');
  });

  test('may drain, or recoil', () => {
    const duel = tinyDuel({
      Ash: knowing({ kind: 'damage', power: 40, recoil: 25 }),
      Xeno: knowing({ kind: 'damage', power: 30, drain: 50 }),
    });
    expect(duel.use(MOVE, MOVE)).toEqual([
      'Xeno hit for 40, 60 left',
      'Ash loses 10 to recoil, 90 left',
      'Ash hit for 30, 60 left',
      'Xeno heals 15, 75 left',
    ]);
  });

  test('may reach the bench', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'damage', power: 10, target: 'foe-bench' }), Yew: { health: 5 } });
    expect(duel.use(MOVE)).toEqual(['Yew hit for 10, 0 left', 'Zinnia hit for 10, 90 left', 'Yew knocked-out']);
    expect(duel.view().phase).toBe('battle');
  });
});

describe('health', () => {
  test('healing never goes above full health', () => {
    const duel = tinyDuel({ first: 1, Ash: knowing({ kind: 'heal', percent: 50 }) });
    expect(duel.use(HIT, MOVE)).toEqual(['Ash hit for 20, 80 left', 'Ash heals 20, 100 left']);
  });

  test('healing the bench never raises the fallen', () => {
    const duel = tinyDuel({ first: 1, Birch: knowing({ kind: 'heal', percent: 50, target: 'own-bench' }) });
    duel.use(SMASH);
    duel.replaceWith(1);
    expect(duel.use(MOVE)).toEqual(['Cedar heals 0, 100 left']);
  });

  test('a shield takes blows until it is spent', () => {
    expect(tinyDuel({ Ash: knowing({ kind: 'shield', percent: 30 }) }).use(MOVE, HIT, WAIT, HIT)).toEqual([
      'Ash shield 30',
      'Ash hit for 20, 100 left',
      'Ash hit for 20, 90 left',
    ]);
  });

  test('evening out leaves both with the same share', () => {
    const duel = tinyDuel({ first: 1, Ash: knowing({ kind: 'even-out' }), Xeno: { health: 200, attack: 400 } });
    expect(duel.use(HIT, MOVE).slice(1)).toEqual(['Ash heals 40, 60 left', 'Xeno loses 80 to even-out, 120 left']);
  });
});

describe('statuses', () => {
  test('a burn hurts at the end of each of its turns, and waits on the bench', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'burn', turns: 2, percent: 8 }) });
    expect(duel.use(MOVE, WAIT, WAIT)).toEqual(['Xeno burn for 2', 'Xeno loses 8 to burn, 92 left']);
    expect([...duel.switchTo(1), ...duel.use(WAIT)]).toEqual(['Yew entered', 'Ash hit for 10, 90 left']);
    expect(duel.switchTo(0).slice(2)).toEqual(['Xeno loses 8 to burn, 84 left', 'Xeno burn ends']);
  });

  test('poison works on the bench too', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'poison', turns: 3, percent: 5, target: 'foe-team' }) });
    expect(duel.use(MOVE, WAIT).slice(3)).toEqual([
      'Xeno loses 5 to poison, 95 left',
      'Yew loses 5 to poison, 95 left',
      'Zinnia loses 5 to poison, 95 left',
    ]);
  });

  test('paralysis never takes two turns in a row, even when it is certain and renewed', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'paralysis', turns: 9, percent: 100 }) });
    expect(duel.use(MOVE, HIT, MOVE, HIT, MOVE, HIT).filter((line) => !line.includes('paralysis'))).toEqual([
      'Xeno lost-turn',
      'Ash hit for 20, 80 left',
      'Xeno lost-turn',
    ]);
  });

  test.each([
    ['own attack', { kind: 'attack', percent: 50 }, 'Xeno', [30, 30, 20]],
    ['own defence', { kind: 'defence', percent: 100 }, 'Ash', [10, 10, 20]],
    ['the foe’s attack', { kind: 'attack', percent: -50, target: 'foe' }, 'Ash', [10, 10, 20]],
    ['the foe’s defence', { kind: 'defence', percent: -50, target: 'foe' }, 'Xeno', [40, 40, 20]],
  ])('a change to %s counts for its stated turns, and then the stat is as it was', (_, effect, victim, damages) => {
    const duel = tinyDuel({ Ash: { health: 999, ...knowing({ ...effect, turns: 2 }) }, Xeno: { health: 999 } });
    duel.use(MOVE);
    expect(duel.view().sides.flatMap(({ monsters }) => monsters[0].statuses)).toMatchObject([{ turns: 2 }]);
    const hits = duel.use(HIT, HIT, HIT, HIT, HIT, HIT).filter((line) => line.startsWith(`${victim} hit`));
    expect(hits.map((line) => Number(line.match(/\d+/)))).toEqual(damages);
  });

  test('a trap bars switching until it ends', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'trap', turns: 1 }) });
    duel.use(MOVE);
    expect(() => duel.switchTo(1)).toThrow('A trapped monster cannot switch out.');
    duel.use(WAIT, WAIT);
    expect(duel.switchTo(1)[0]).toBe('Yew entered');
  });

  test('thorns return part of a blow', () => {
    expect(tinyDuel({ Ash: knowing({ kind: 'thorns', turns: 1, percent: 50 }) }).use(MOVE, HIT)).toEqual([
      'Ash thorns for 1',
      'Ash hit for 20, 80 left',
      'Xeno loses 10 to thorns, 90 left',
      'Ash thorns ends',
    ]);
  });

  test('regrowth heals once for each of its turns', () => {
    const duel = tinyDuel({ first: 1, Ash: knowing({ kind: 'regrowth', turns: 2, percent: 5 }) });
    expect(duel.use(HIT, MOVE, WAIT, WAIT, WAIT, WAIT).slice(2)).toEqual([
      'Ash heals 5, 85 left',
      'Ash heals 5, 90 left',
      'Ash regrowth ends',
    ]);
  });

  test('a fuse blows when its turns run out', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'fuse', turns: 2, percent: 40 }) });
    expect(duel.use(MOVE, WAIT, WAIT)).toEqual(['Xeno fuse for 2']);
    expect(duel.use(WAIT)).toEqual(['Xeno loses 40 to fuse, 60 left', 'Xeno fuse ends']);
  });

  test('cleansing removes only what harms, and dispelling only what helps', () => {
    const Ash = knowing(
      { kind: 'attack', turns: 9, percent: 50 },
      { kind: 'defence', turns: 9, percent: -50 },
      { kind: 'shield', percent: 10 },
    );
    const against = (effect) =>
      tinyDuel({ Ash, Xeno: knowing(effect) })
        .use(MOVE, MOVE)
        .slice(3);
    expect(against({ kind: 'cleanse', target: 'foe' })).toEqual(['Ash defence ends']);
    expect(against({ kind: 'dispel' })).toEqual(['Ash attack ends', 'Ash shield 0']);
  });
});

describe('chance', () => {
  const shareOfSeeds = (Ash, slots, line) =>
    SEEDS.filter((seed) =>
      tinyDuel({ seed, Ash })
        .use(...slots)
        .includes(line),
    ).length / SEEDS.length;

  test('an ability misses as often as it says', () => {
    const Ash = { move: { accuracy: 75, effects: [{ kind: 'damage', power: 20 }] } };
    expect(shareOfSeeds(Ash, [MOVE], 'Ash missed')).toBeCloseTo(0.25, 1);
  });

  test('an effect happens as often as it says', () => {
    const Ash = knowing({ kind: 'burn', turns: 1, percent: 1, chance: 30 });
    expect(shareOfSeeds(Ash, [MOVE], 'Xeno burn for 1')).toBeCloseTo(0.3, 1);
  });

  test('paralysis takes a turn as often as it says', () => {
    const Ash = knowing({ kind: 'paralysis', turns: 1, percent: 60 });
    expect(shareOfSeeds(Ash, [MOVE, HIT], 'Xeno lost-turn')).toBeCloseTo(0.6, 1);
  });
});

describe('moving monsters', () => {
  test('a repelled foe gives way to the next, with no strike on entry', () => {
    expect(tinyDuel({ Ash: knowing({ kind: 'repel' }) }).use(MOVE)).toEqual(['Yew entered']);
  });

  test('a retreat lets its side choose who comes in, and then the turn passes', () => {
    const duel = tinyDuel({ Ash: knowing({ kind: 'retreat' }) });
    duel.use(MOVE);
    expect(duel.view().choices.map(({ monster }) => monster)).toEqual([1, 2]);
    expect(duel.replaceWith(2)).toEqual(['Cedar entered']);
    expect(duel.match.waitingFor()).toBe(1);
  });

  test('the last monster has nowhere to retreat to, and nobody to be repelled for', () => {
    const duel = tinyDuel({
      Ash: knowing({ kind: 'damage', power: 999, target: 'foe-bench' }, { kind: 'repel' }),
      Xeno: knowing({ kind: 'retreat' }),
    });
    duel.use(MOVE, MOVE);
    expect(duel.view()).toMatchObject({ seat: 0, phase: 'battle', sides: [{ active: 0 }, { active: 0 }] });
  });
});
