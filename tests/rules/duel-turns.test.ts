import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { follow } from '../../src/ui/duel/follow.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel, WAIT } from './tiny-duel.ts';

describe('turns', () => {
  test('the second mover starts with a shield', () => {
    expect(tinyDuel({ rules: { secondShield: 12 } }).opening.at(-1)).toBe('Xeno shield 12');
    expect(tinyDuel({ first: 1, rules: { secondShield: 12 } }).opening.at(-1)).toBe('Ash shield 12');
  });

  test('a switch takes the turn, and the newcomer strikes as its own type', () => {
    const battle = tinyDuel({ Birch: { type: 'Water' } });
    expect(battle.view().sides[0].monsters[1].entry).toEqual({ damage: 20, matchUp: 'strong' });
    expect(battle.switchTo(1)).toEqual(['Birch entered', 'Xeno hit for 20, 80 left']);
    expect(battle.match.waitingFor()).toBe(1);
  });

  test('replacing a knocked-out monster is free, and strikes no blow', () => {
    const battle = tinyDuel();
    battle.use(SMASH);
    expect(() => battle.use(HIT)).toThrow('Send in a monster first.');
    expect(() => battle.replaceWith(0)).toThrow('That monster is knocked out.');
    expect(battle.replaceWith(2)).toEqual(['Zinnia entered']);
    expect(battle.view()).toMatchObject({ seat: 1, phase: 'battle', turns: 1 });
  });

  test('an ability runs out', () => {
    const battle = tinyDuel({ Ash: { move: { uses: 1, effects: [{ kind: 'damage', power: 5 }] } } });
    battle.use(MOVE, WAIT);
    expect(battle.view().sides[0].monsters[0].uses).toEqual([0, null, null, null]);
    expect(() => battle.use(MOVE)).toThrow('That ability has no uses left.');
  });

  test('the storm strikes both fighters as each round ends, harder each time', () => {
    const battle = tinyDuel({ rules: { stormRound: 2 } });
    expect(battle.use(WAIT, WAIT, WAIT)).toEqual([]);
    expect(battle.use(WAIT, WAIT, WAIT)).toEqual([
      'Ash loses 5 to storm, 95 left',
      'Xeno loses 5 to storm, 95 left',
      'Ash loses 10 to storm, 85 left',
      'Xeno loses 10 to storm, 85 left',
    ]);
  });
});

describe('endings', () => {
  /** Each side is down to its last monster, Cedar or Zinnia, and it is Cedar's turn. */
  function lastStand(altered) {
    const battle = tinyDuel(altered);
    for (const slot of [1, 2]) {
      battle.use(SMASH);
      battle.replaceWith(slot);
      battle.use(SMASH);
      battle.replaceWith(slot);
    }
    return battle;
  }

  test('knocking out the third wins', () => {
    const battle = lastStand();
    battle.use(HIT, SMASH);
    expect(battle.match.outcome()).toEqual({
      winner: 1,
      resigned: false,
      turns: 6,
      healthLeft: [0, 80],
      healths: [
        [0, 0, 0],
        [0, 0, 80],
      ],
      defeated: [2, 3],
    });
  });

  test.each(['poison', 'burn', 'fuse'])('%s can take the last monster', (kind) => {
    const battle = lastStand({ Cedar: knowing({ kind, turns: 1, percent: 100 }) });
    expect(battle.use(MOVE, WAIT).at(-1)).toBe('Zinnia knocked-out');
    expect(battle.match.outcome().winner).toBe(0);
  });

  test('a winning blow wins before the winner’s own poison ticks', () => {
    const battle = lastStand({ Cedar: knowing({ kind: 'poison', turns: 1, percent: 100 }) });
    battle.use(MOVE, SMASH);
    expect(battle.match.outcome().winner).toBe(1);
  });

  test('a double knock-out of the last two is a draw', () => {
    const battle = lastStand({ Cedar: knowing({ kind: 'damage', power: 100, recoil: 100 }) });
    expect(battle.use(MOVE).slice(-2)).toEqual(['Cedar knocked-out', 'Zinnia knocked-out']);
    expect(battle.match.outcome()).toMatchObject({ winner: null, defeated: [3, 3] });
  });

  test('after an earlier double knock-out both sides replace, and the battle goes on', () => {
    const battle = tinyDuel({ Ash: knowing({ kind: 'damage', power: 100, recoil: 100 }) });
    battle.use(MOVE);
    expect([...battle.replaceWith(1), ...battle.replaceWith(2)]).toEqual(['Yew entered', 'Cedar entered']);
    expect(battle.view()).toMatchObject({ seat: 1, phase: 'battle' });
  });

  test('the storm ends even a battle of endless healing and no damage', () => {
    const healer = knowing({ kind: 'heal', percent: 100, target: 'own-team' });
    const everyone = Object.fromEntries(
      ['Ash', 'Birch', 'Cedar', 'Xeno', 'Yew', 'Zinnia'].map((name) => [name, healer]),
    );
    const { match, view } = tinyDuel({ ...everyone, rules: { stormRound: 15 } });
    for (let moves = 0; moves < 100 && !match.outcome(); moves++) match.play(view().seat, view().choices[0]);
    expect(match.outcome()).toMatchObject({ winner: null, turns: 72 });
  });
});

describe('in any battle', () => {
  function forEachMove(check) {
    const property = fc.property(fc.nat(), (seed) => {
      const match = Match.start(duel, {}, seed);
      const random = createRandom(seed);
      while (!match.outcome()) {
        const before = match.view(match.waitingFor());
        const command = random.pick(before.choices);
        check({ before, command, events: match.play(before.seat, command).events, after: match.view(before.seat) });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  }

  test('the damage shown on a button is the damage dealt', () => {
    forEachMove(({ before, command, events }) => {
      if (!['ability', 'switch'].includes(command.kind) || events.some(({ kind }) => /missed|lost-turn/.test(kind)))
        return;
      const [own, foe] = [before.sides[before.seat], before.sides[1 - before.seat]];
      const shown = command.kind === 'ability' ? own.previews[command.ability] : own.monsters[command.monster].entry;
      const hit = events.find(({ kind, who }) => kind === 'hit' && who.slot === foe.active);
      expect(shown).toEqual(hit ? { damage: hit.damage, matchUp: hit.matchUp } : null);
    });
  });

  test('the events account for every change of health, shield and status', () => {
    const shownOf = ({ sides }) =>
      sides.map(({ monsters }) =>
        monsters.map(({ health, shield, statuses }) => [health, shield, statuses.map(({ status }) => status).sort()]),
      );
    forEachMove(({ before, events, after }) => expect(shownOf(events.reduce(follow, before))).toEqual(shownOf(after)));
  });
});
