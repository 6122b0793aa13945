import { addComponent, query, removeComponent, removeEntity } from 'bitecs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { arena } from '../../src/ecs/arena/arena.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { createRandom } from '../../src/ecs/random.ts';

// Duel and Arena query once, as their world is made, so their tests keep a component from being added at all.
const spawning = vi.hoisted(() => ({ withholds: undefined }));

vi.mock('bitecs', async (importOriginal) => {
  const bitecs = await importOriginal();
  return {
    ...bitecs,
    addComponent: (world, entity, component) =>
      spawning.withholds?.(world.components, entity, component) || bitecs.addComponent(world, entity, component),
  };
});

afterEach(() => {
  spawning.withholds = undefined;
});

function withhold(name, seat, place) {
  spawning.withholds = ({ Member, [name]: withheld }, entity, component) =>
    component === withheld && Member.seat[entity] === seat && Member.place[entity] === place;
}

const create = (game, options) => game.create(game.setup(options, createRandom(1)), 1, game.rulesVersion);
const firstWith = (world, name) => query(world, [world.components[name]])[0];
const strip = (world, entity, name) => removeComponent(world, entity, world.components[name]);

test('in Duel, a monster that is not a Fighter cannot be sent in', () => {
  const leadWithLast = () => duel.play(create(duel, {}), 0, { kind: 'lead', monster: 2 });
  expect(leadWithLast().ok).toBe(true);
  withhold('Fighter', 0, 2);
  expect(leadWithLast().reason).toBe('The team has no such monster.');
});

test('in Arena, a monster with no Attack takes no part', () => {
  const team = (...attacks) => ({
    name: 'Imps',
    monsters: attacks.map((attack) => ({ name: 'Imp', health: 50, attack })),
  });
  const firstDamage = () => arena.tick(create(arena, { rules: 'smart', teams: [team(3, 9), team(1)] }))[0].damage;
  expect(firstDamage()).toBe(9);
  withhold('Attack', 0, 1);
  expect(firstDamage()).toBe(3);
});

describe('in Fleet', () => {
  /** Each side has one ship, on A1 and A2. */
  function readyWorld() {
    const world = create(fleet, { size: 5, ships: [2] });
    for (const seat of [0, 1]) {
      fleet.play(world, seat, { kind: 'place', ship: 0, at: 'A1', facing: 'right' });
      fleet.play(world, seat, { kind: 'ready' });
    }
    return world;
  }
  const fireAt = (world, at) => fleet.play(world, 0, { kind: 'fire', at: [at] });

  test('a ship with no Position cannot be hit', () => {
    const world = readyWorld();
    expect(fireAt(world, 'A1').events[0].result).toBe('hit');
    for (const ship of [...query(world, [world.components.Ship])]) strip(world, ship, 'Position');
    expect(fireAt(world, 'A2').events[0].result).toBe('miss');
  });

  test('a cell whose Shot is removed is open again', () => {
    const world = readyWorld();
    fireAt(world, 'C3');
    expect(fleet.view(world, 0).shots).toHaveLength(1);
    expect(fireAt(world, 'C3').ok).toBe(false);
    removeEntity(world, firstWith(world, 'Shot'));
    expect(fleet.view(world, 0).shots).toEqual([]);
    expect(fireAt(world, 'C3').ok).toBe(true);
  });
});

describe('in Raid', () => {
  /** The hero is at (15, 1) and gate 1 at (0, 20). */
  function worldWith(kind, row, column) {
    const hall = { kind: 'town-hall', row: 33, column: 36 };
    return create(raid, { village: { structures: [{ kind, row, column }, hall] } });
  }
  const wait = (world, ticks) => Array.from({ length: ticks }, () => raid.tick(world)).flat();
  const hasShot = (events, by) => events.some((event) => event.kind === 'shot' && event.by === by);
  const hero = (world) => raid.view(world, 0).units[0];

  test('a cannon with no Weapon stops firing', () => {
    const world = worldWith('cannon', 15, 4);
    expect(hasShot(wait(world, 20), 'cannon')).toBe(true);
    strip(world, firstWith(world, 'Weapon'), 'Weapon');
    expect(hasShot(wait(world, 20), 'cannon')).toBe(false);
  });

  test('a cannon cannot fire at any unit that is Flying', () => {
    const world = worldWith('cannon', 15, 4);
    expect(hasShot(wait(world, 20), 'cannon')).toBe(true);
    addComponent(world, firstWith(world, 'Hero'), world.components.Flying);
    expect(hasShot(wait(world, 20), 'cannon')).toBe(false);
  });

  test('a wall that is not an Obstacle can be walked through', () => {
    const world = worldWith('wall', 15, 2);
    raid.play(world, 0, { kind: 'move', facing: 'right' });
    wait(world, 20);
    expect(hero(world).column).toBe(1);
    const { Obstacle, Position } = world.components;
    strip(
      world,
      query(world, [Obstacle]).find((each) => Position.column[each] === 2),
      'Obstacle',
    );
    wait(world, 20);
    expect(hero(world).column).toBeGreaterThan(2);
  });

  test('a unit that is not a Troop stops fighting', () => {
    const world = worldWith('hut', 3, 20);
    raid.play(world, 0, { kind: 'deploy', troop: 'archer', gate: 1 });
    expect(hasShot(wait(world, 20), 'archer')).toBe(true);
    strip(world, firstWith(world, 'Troop'), 'Troop');
    expect(hasShot(wait(world, 20), 'archer')).toBe(false);
  });

  test('a structure that is not a Trap is shown to the raider', () => {
    const world = worldWith('trap', 5, 5);
    const kinds = () => raid.view(world, 0).structures.map(({ kind }) => kind);
    expect(kinds()).toEqual(['town-hall']);
    strip(world, firstWith(world, 'Trap'), 'Trap');
    expect(kinds()).toEqual(['trap', 'town-hall']);
  });

  test('a Shell that is removed never lands', () => {
    const [spared, shelled] = [worldWith('mortar', 15, 9), worldWith('mortar', 15, 9)];
    for (const world of [spared, shelled]) wait(world, 1);
    removeEntity(spared, firstWith(spared, 'Shell'));
    for (const world of [spared, shelled]) wait(world, 30);
    expect(hero(spared).health).toBe(hero(spared).fullHealth);
    expect(hero(shelled).health).toBeLessThan(hero(shelled).fullHealth);
  });
});
