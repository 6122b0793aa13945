import { describe, expect, test } from 'vitest';
import challenges from '../../src/data/hunts.json';
import { narrate } from '../../src/ecs/fleet/narration.ts';
import { createBot, startMatch } from '../../src/index.ts';

const gun = (countdown, damage = 1) => ({ countdown, damage });
const perk = (kind, amount) => ({ name: 'Charm', kind, amount });
const CELLS = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));

/** The player has ships of 3 and 2, and so has the enemy. `ships` are the enemy's cells. */
function hunting(hunt = {}, power = undefined, seed = 1) {
  const options = {
    ships: [3, 2],
    secondShips: [3, 2],
    powers: [power ? [{ name: 'Trick', ...power }] : [], []],
    hunt: { guns: [gun(20), gun(30)], ...hunt },
  };
  const match = startMatch('fleet', options, seed);
  const ships = match.view(1).own.map(({ cells }) => cells);
  const water = CELLS.filter((cell) => !ships.flat().includes(cell));
  const play = (command) => {
    const played = match.play(0, command);
    return played.ok ? played.events.map((event) => narrate(event, ['Ana', 'Bo'], match.view(0))) : played.reason;
  };
  const fire = (...cells) => cells.flatMap((at) => play({ kind: 'fire', at: [at] }));
  return {
    match,
    ships,
    water,
    play,
    fire,
    miss: (count = 1) => fire(...water.splice(0, count)),
    use: (at) => play({ kind: 'power', power: 0, at }),
    hunt: () => match.view(0).hunt,
    countdowns: () => match.view(0).hunt.enemies.map(({ countdown }) => countdown),
  };
}

describe('the setup', () => {
  test.each([
    { hunt: true },
    { hunt: { clues: 2 }, secondShips: [2] },
    ...Object.values(challenges).map(({ options }) => options),
  ])('is completed, and then reads as itself (%#)', (options) => {
    const { setup } = startMatch('fleet', options, 1).record();
    expect(setup.hunt.guns).toHaveLength(setup.secondShips.length);
    expect(JSON.stringify(startMatch('fleet', setup, 1).record().setup)).toBe(JSON.stringify(setup));
  });

  test.each([
    [{ hunt: true, salvo: true }, 'salvo cannot be true in a Hunt'],
    [{ hunt: true, extraShot: true }, 'extraShot cannot be true in a Hunt'],
    [{ hunt: true, size: 11 }, 'size must be a whole number from 5 to 10'],
    [{ hunt: true, secondShips: [7] }, 'secondShips could not be fitted'],
    [{ hunt: true, powers: [[], [{ name: 'Net', effect: 'snare', turns: 1 }]] }, 'powers must give the enemy none'],
    [{ hunt: { guns: [gun(1)] } }, 'guns must list exactly 3'],
    [{ hunt: { guns: [gun(0)] } }, 'gun 1, countdown must be'],
    [{ hunt: { clues: 13 } }, 'clues is over the 12 rows and columns'],
    [{ hunt: { wounds: [0, 0, 0, 0] } }, 'wounds must list at most 3'],
    [{ hunt: { perks: [{ ...perk('mend', 1), icon: '../x' }] } }, 'icon must be'],
    [{ hunt: { perks: Array(21).fill(perk('mend', 1)) } }, 'perks is over the limit of 20'],
    [{ powers: [[{ name: 'Wall', effect: 'wall', blocks: 1 }], []] }, 'works only in a Hunt'],
  ])('is refused by its field (%#)', (options, reason) => {
    expect(() => startMatch('fleet', options, 1)).toThrow(reason);
  });

  test('gives the layout, clues and sightings that stored records were played on', () => {
    const { match, ships, hunt } = hunting({ perks: [perk('sighting', 2)] });
    const clues = hunt().clues.map(({ line, index, count }) => `${line} ${index}: ${count}`);
    expect([...ships, clues, match.view(0).sighted].map(String)).toMatchInlineSnapshot(`
      [
        "C4,C5,C6",
        "E5,F5",
        "row 2: 3,column 4: 3,row 1: 0,column 1: 0",
        "C4,E5",
      ]
    `);
  });

  test('leaves an ordinary match with no trace of a Hunt', () => {
    const match = startMatch('fleet', {}, 1);
    expect(match.play(0, { kind: 'note', at: ['A1'] }).reason).toBe('Only a Hunt takes notes.');
    match.play(0, { kind: 'resign' });
    expect(JSON.stringify([match.view(0), match.record()])).not.toContain('hunt');
  });
});

describe('the rules', () => {
  test('there is no placing, and the turn never passes', () => {
    const { match, play, miss } = hunting();
    expect(play({ kind: 'ready' })).toMatch(/no placing/);
    miss(3);
    expect(match.waitingFor()).toBe(0);
  });

  test('clues are true, and the first two are the fullest row and column', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { ships, hunt } = hunting({ clues: 12 }, undefined, seed);
      const { clues } = hunt();
      for (const { line, index, count } of clues) {
        const sign = line === 'row' ? 'ABCDEF'[index] : String(index + 1);
        expect(ships.flat().filter((cell) => cell.includes(sign))).toHaveLength(count);
      }
      for (const first of clues.slice(0, 2))
        expect(clues.filter(({ line, count }) => line === first.line && count > first.count)).toEqual([]);
    }
  });

  test('a hit names its ship, but does not tell which way it faces', () => {
    const byCells = new Map();
    for (let seed = 0; seed < 100; seed++) {
      const { match, ships, fire } = hunting({ clues: 0 }, undefined, seed);
      if (!ships[0].includes('C3')) continue;
      expect(fire('C3')).toEqual(['Ana fires at C3: hit on the Gunboat!']);
      byCells.set(String(ships[0]), JSON.stringify(match.view(0)));
    }
    expect(byCells.size).toBeGreaterThan(1);
    expect(new Set(byCells.values()).size).toBe(1);
  });

  test('a note costs nothing, can be taken off, and gives way to a shot', () => {
    const { play, fire, hunt, countdowns } = hunting();
    play({ kind: 'note', at: ['A1', 'a2', 'A3'] });
    play({ kind: 'note', at: ['A3'], isWater: false });
    expect([hunt().notes, countdowns()]).toEqual([
      ['A1', 'A2'],
      [20, 30],
    ]);
    fire('A1');
    expect(play({ kind: 'note', at: ['B1', 'A1'] })).toBe('A1 is known already.');
    expect(hunt().notes).toEqual(['A2']);
  });

  test('at 0 a ship fires on the last ship afloat, the damage spills, and the countdown starts again', () => {
    const { miss, hunt, countdowns } = hunting({ guns: [gun(2, 3), gun(9)] });
    expect(miss(2).at(-1)).toBe('The enemy Gunboat fires: 3 damage! Your Tug sinks.');
    expect([hunt().hulls, countdowns()]).toEqual([
      [2, 0],
      [2, 7],
    ]);
  });

  test('a ship does not fire on the shot that sinks it, and counts as silenced', () => {
    const { match, ships, fire } = hunting({ guns: [gun(4), gun(2)], wounds: [1] });
    fire(...ships[1], ...ships[0]);
    expect(match.outcome()).toMatchObject({ winner: 0, shots: [5, 0], hunt: { wounds: [1, 1], silenced: 1 } });
  });

  test('wounds leave at least a point, and the Hunt is lost with the last ship', () => {
    const { match, miss, hunt } = hunting({ guns: [gun(1, 5), gun(1)], wounds: [9, 1] });
    expect(hunt().hulls).toEqual([1, 1]);
    expect(miss()).toHaveLength(2);
    expect(match.outcome()).toMatchObject({ winner: 1, sunk: [[0, 1], []], hunt: { wounds: [3, 2], silenced: 0 } });
  });
});

describe('a perk', () => {
  test('that spreads hits the next cell, as often as its amount', () => {
    const { ships, fire, hunt, countdowns } = hunting({ perks: [perk('spread', 1)] });
    expect(fire(ships[0][1]).slice(1)).toEqual([
      'Charm: the fire spreads.',
      `Ana fires at ${ships[0][2]}: hit on the Gunboat!`,
    ]);
    fire(ships[1][0]);
    expect([hunt().enemies[1].hits.length, countdowns()]).toEqual([1, [18, 28]]);
  });

  test('that delays acts before the sinking shot runs the countdowns down', () => {
    const { ships, fire, countdowns } = hunting({ guns: [gun(2), gun(9)], perks: [perk('delay', 3)] });
    expect(fire(...ships[1]).at(-1)).toBe('Charm: every countdown gains 3.');
    expect(countdowns()[0]).toBe(3);
  });

  test('that mends passes over a sunk ship', () => {
    const { ships, fire, hunt } = hunting({ guns: [gun(9), gun(1, 3)], perks: [perk('mend', 5)] });
    expect(fire(...ships[1]).at(-1)).toBe('Charm: 1 hull is mended.');
    expect(hunt().hulls).toEqual([3, 0]);
  });

  test('that blocks stops the first broadsides, which still count as fired', () => {
    const { match, ships, fire } = hunting({ guns: [gun(2), gun(9)], perks: [perk('block', 1)] });
    expect(fire(...ships[1]).slice(2)).toEqual(['Charm: it shields the fleet.', 'The enemy Gunboat fires: blocked!']);
    fire(...ships[0]);
    expect(match.outcome().hunt).toEqual({ wounds: [0, 1], silenced: 1 });
  });

  test('that sights shows ship cells, and never more than there are', () => {
    const { match, ships } = hunting({ perks: [perk('sighting', 2), perk('sighting', 9)] });
    expect(match.view(0).sighted.toSorted()).toEqual(ships.flat().toSorted());
  });
});

describe('a power', () => {
  test.each(['fire', 'scan'])('that can %s runs nothing down, spreads no fire, and replaces a note', (effect) => {
    const { ships, play, use, hunt, countdowns } = hunting(
      { perks: [perk('spread', 1)] },
      { effect, pattern: [[0, 0]] },
    );
    play({ kind: 'note', at: [ships[0][0]] });
    use(ships[0][0]);
    expect([countdowns(), hunt().notes, hunt().perks[0].uses]).toEqual([[20, 30], [], 0]);
    expect(use(ships[0][1])).toBe('Trick has been used already.');
  });

  test('that snares adds to every countdown', () => {
    const { use, countdowns } = hunting({}, { effect: 'snare', turns: 2 });
    expect(use()).toEqual(['Ana uses Trick: every countdown gains 2.']);
    expect(countdowns()).toEqual([22, 32]);
  });

  test('that seeks hits the ship nearest to firing, then the next, and sets off a sinking’s perks', () => {
    const { use, hunt, countdowns } = hunting(
      { guns: [gun(5), gun(4)], perks: [perk('delay', 1)] },
      { effect: 'seek', shots: 3 },
    );
    use();
    expect([hunt().enemies.map(({ hits }) => hits.length), countdowns()[0]]).toEqual([[1, 2], 6]);
  });

  test('can win the Hunt', () => {
    const { match, use } = hunting({}, { effect: 'seek', shots: 20 });
    use();
    expect(match.outcome()).toMatchObject({ winner: 0, hits: [5, 0], hunt: { silenced: 2 } });
  });

  test('that walls stops the next broadsides', () => {
    const { use, miss, hunt } = hunting({ guns: [gun(1), gun(9)] }, { effect: 'wall', blocks: 2 });
    use();
    miss(3);
    expect(hunt()).toMatchObject({ walls: 0, hulls: [3, 1] });
  });
});

test('each level of the computer takes less damage than the one below it', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) => {
    let damage = 0;
    for (let seed = 0; seed < 25; seed++) {
      const match = startMatch('fleet', challenges.armada.options, seed);
      const bot = createBot('fleet', level, seed);
      while (!match.outcome()) expect(match.play(0, bot(match.view(0))).ok).toBe(true);
      damage += match.outcome().hunt.wounds.reduce((sum, wound) => sum + wound);
    }
    return damage;
  });
  expect(normal).toBeLessThan(easy);
  expect(hard).toBeLessThan(normal);
});
