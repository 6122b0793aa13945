import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TROOPS } from '../../src/ecs/raid/kinds.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { cellsOf } from '../../src/ecs/raid/village.ts';
import { isOver } from '../../src/ecs/systems/turn-order.ts';
import { createBot, resumeMatch, startMatch } from '../../src/index.ts';
import { createTickTimer } from '../../src/ui/match/tick-timer.ts';
import { HeldInput } from '../../src/ui/raid/held-input.ts';
import { HeroPilot } from '../../src/ui/raid/hero-pilot.ts';
import { villages } from '../contract/villages.ts';

const SIX = [1, 2, 3].flatMap((level) => ['king', 'queen'].map((hero) => ({ level, hero })));
const RECORDED = JSON.parse(readFileSync('tests/fixtures/winning-raids.json', 'utf8'));

function deployAll(world, gate, order = TROOPS) {
  for (const troop of order) while (raid.play(world, 0, { kind: 'deploy', troop, gate }).ok);
}

describe('the three villages', () => {
  test.each(SIX)('a recorded raid wins level $level with the $hero', (options) => {
    const record = RECORDED[SIX.indexOf(options)];
    expect(record.setup).toEqual(startMatch('raid', options, 0).record().setup);
    expect(resumeMatch(record).outcome().winner).toBe(0);
  });

  test.each(SIX)('Hard wins level $level with the $hero', (options) => {
    for (const seed of [1, 2, 3]) {
      const world = raid.create(raid.setup(options), 0, raid.rulesVersion);
      const bot = createBot('raid', 'hard', seed);
      while (!isOver(world)) {
        const command = bot(raid.view(world, 0));
        if (command) expect(raid.play(world, 0, command).ok).toBe(true);
        raid.tick(world);
      }
      expect(raid.summary(world).stars).toBe(3);
    }
  });

  const orders = TROOPS.flatMap((first) =>
    TROOPS.filter((each) => each !== first).map((second) => [...new Set([first, second, ...TROOPS])]),
  );

  test.each([1, 2, 3])(
    'everything at once from gate %i does not win level 3, in any order, with or without Rage',
    (gate) => {
      for (const [order, isRaging] of orders.flatMap((each) => [
        [each, false],
        [each, true],
      ])) {
        const world = raid.create(raid.setup({ level: 3 }), 0, raid.rulesVersion);
        deployAll(world, gate, order);
        if (isRaging) raid.play(world, 0, { kind: 'spell', spell: 'rage' });
        while (!isOver(world)) raid.tick(world);
        expect(raid.summary(world).stars).toBeLessThan(3);
      }
    },
  );
});

test('on any village the raid ends, and no troop is stuck, moves diagonally or stands in a structure', () => {
  const property = fc.property(villages, fc.integer({ min: 1, max: 3 }), fc.boolean(), (village, gate, isRaging) => {
    const world = raid.create(raid.setup({ village }), 0, raid.rulesVersion);
    deployAll(world, gate);
    if (isRaging) raid.play(world, 0, { kind: 'spell', spell: 'rage' });
    const faults = [];
    let before = raid.view(world, 0);
    const lastActive = before.units.map(() => 0);
    for (let tick = 1; !isOver(world); tick++) {
      const shots = raid.tick(world).filter(({ kind }) => kind === 'shot');
      const now = raid.view(world, 0);
      const standing = now.structures.filter(({ health }) => health > 0);
      for (const [age, { kind, row, column, health }] of now.units.entries()) {
        if (age === 0 || health === 0) continue;
        const moved = Math.abs(row - before.units[age].row) + Math.abs(column - before.units[age].column);
        const isHere = (spot) => spot[0] === row && spot[1] === column;
        if (moved > 0 || shots.some(({ by, from }) => by === kind && isHere(from))) lastActive[age] = tick;
        if (moved > 1) faults.push(`${kind} jumped at tick ${tick}`);
        if (tick - lastActive[age] > 20) faults.push(`${kind} idle at tick ${tick}`);
        if (moved > 0 && kind !== 'balloon' && standing.some((each) => cellsOf(each, now.figures).some(isHere)))
          faults.push(`${kind} in a structure`);
      }
      before = now;
    }
    expect(faults).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test('with nothing to stop it, one barbarian razes any village: it never paces in circles', () => {
  const property = fc.property(villages, (village) => {
    const setup = raid.setup({ village });
    setup.figures.timeLimit = 200_000;
    for (const figures of Object.values(setup.figures.structures)) delete figures.weapon;
    const world = raid.create(setup, 0, raid.rulesVersion);
    raid.play(world, 0, { kind: 'deploy', troop: 'barbarian', gate: 1 });
    while (!isOver(world)) raid.tick(world);
    expect(raid.summary(world).stars).toBe(3);
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

describe('real time', () => {
  const record = resumeMatch(RECORDED[4]).record();

  function playAt(frameLength) {
    const match = resumeMatch({ ...record, commands: [], ticks: 0, outcome: null });
    const ticksDue = createTickTimer(20, 0);
    let [now, tick] = [0, 0];
    for (let frame = 0; !match.outcome(); frame++) {
      now += frameLength(frame);
      for (let due = ticksDue(now, 1); due > 0; due--, tick++) {
        for (const each of record.commands) if (each.tick === tick) match.play(0, each.command);
        match.tick();
      }
    }
    return { played: match.record(), seconds: now / 1000 };
  }

  test.each([30, 60, 144])('at %i frames a second, the same commands give the same raid in the same time', (rate) => {
    const { played, seconds } = playAt(() => 1000 / rate);
    expect(played).toEqual(record);
    expect(seconds).toBeCloseTo(record.ticks / 20, 1);
  });

  test('a stall changes nothing, and is not made up for', () => {
    const { played, seconds } = playAt((frame) => (frame === 100 ? 30_000 : 16));
    expect(played).toEqual(record);
    expect(seconds).toBeGreaterThan(record.ticks / 20 + 29);
  });

  test('the latest held direction steers, a brief tap counts, and blur lets go of everything', () => {
    const match = startMatch('raid', {}, 0);
    const heldInput = new HeldInput();
    const pilot = new HeroPilot(heldInput);
    const tick = () => {
      const commands = pilot.commands(match.view(0));
      for (const command of commands) match.play(0, command);
      match.tick();
      return commands.map(({ kind, facing }) => facing ?? kind);
    };
    heldInput.hold('stick', 'up');
    heldInput.hold('KeyD', 'right');
    heldInput.hold('attack pad', 'attack');
    expect([tick(), tick()]).toEqual([['right', 'attack'], []]);
    heldInput.release('KeyD');
    expect(tick()).toEqual(['up']);
    expect(Array.from({ length: 20 }, tick).flat()).toEqual(['attack', 'attack']);
    heldInput.releaseAll();
    expect(tick()).toEqual(['move']);
    heldInput.hold('KeyS', 'down');
    heldInput.release('KeyS');
    expect([tick(), tick()]).toEqual([['down'], ['move']]);
  });
});
