import { setImmediate as settle } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { Match } from '../../src/ecs/match.ts';
import { createBotDriver } from '../../src/ui/match/bot-driver.ts';
import { createPersonDriver } from '../../src/ui/match/person-driver.ts';
import { createTurnFlow } from '../../src/ui/match/turn-flow.ts';

const fire = (at) => ({ kind: 'fire', at: [at] });

/** A game of Fleet in which each side has one ship, on A1 and A2, and seat 0 is to fire. */
function tinyFleet() {
  const match = Match.start(fleet, { size: 6, ships: [2] }, 1);
  for (const seat of [0, 1]) {
    match.play(seat, { kind: 'place', ship: 0, at: 'A1' });
    match.play(seat, { kind: 'ready' });
  }
  return match;
}

/** Starts a flow between two scripted seats. Each save and animation lasts until the test calls `finish`. */
function startFlow(drivers = []) {
  const match = tinyFleet();
  const log = [];
  const turns = [];
  const pending = [];
  let isClosed = false;
  const begin = (entry) => {
    log.push(entry);
    return new Promise((resolve) => pending.push(resolve));
  };
  const scripted = {
    takeTurn(turn) {
      log.push(`turn ${turn.seat}`);
      turns.push(turn);
    },
  };
  const moves = () =>
    match
      .record()
      .commands.slice(4)
      .map(({ seat, command }) => `${seat} ${command.at ?? command.kind}`);
  const flow = createTurnFlow({
    match,
    drivers: [drivers[0] ?? scripted, drivers[1] ?? scripted],
    isClosed: () => isClosed,
    save: () => begin(`save ${moves().at(-1)}`),
    showEvent: (event) => begin(`show ${event.at}`),
    showPosition: () => log.push('position'),
  });
  flow.start();
  const finish = async () => {
    pending.shift()();
    await settle();
  };
  return {
    match,
    flow,
    turns,
    moves,
    finish,
    async finishAll() {
      while (pending.length > 0) await finish();
    },
    /** What has happened since the last call. */
    news: () => log.splice(0),
    close() {
      isClosed = true;
    },
  };
}

describe('the turn flow', () => {
  test('saves a move, then shows it, then asks the next seat', async () => {
    const { turns, news, finish } = startFlow();
    expect(news()).toEqual(['position', 'turn 0']);
    turns[0].play(fire('C3'));
    await settle();
    expect(news()).toEqual(['save 0 C3']);
    await finish();
    expect(news()).toEqual(['show C3']);
    await finish();
    expect(news()).toEqual(['position', 'turn 1']);
    expect(turns.map(({ view }) => view.seat)).toEqual([0, 1]);
  });

  test('keeps the turn open after a refused command', () => {
    const { turns, news, moves } = startFlow();
    news();
    expect(turns[0].play(fire('Z99'))).toMatchObject({ ok: false });
    expect(news()).toEqual([]);
    turns[0].play(fire('C3'));
    expect(moves()).toEqual(['0 C3']);
  });

  test('ignores a second answer to a turn, even once that seat is to move again', async () => {
    const { turns, moves, finishAll } = startFlow();
    turns[0].play(fire('C3'));
    await finishAll();
    turns[1].play(fire('D4'));
    await finishAll();
    turns[0].play(fire('E5'));
    expect(moves()).toEqual(['0 C3', '1 D4']);
  });

  test('shows a move in full before a resignation that came in the middle of it', async () => {
    const { flow, turns, news, finishAll } = startFlow();
    news();
    turns[0].play(fire('C3'));
    flow.resign(0);
    await finishAll();
    expect(news()).toEqual(['save 0 C3', 'show C3', 'position', 'save 0 resign', 'position']);
  });

  test('lets a winning move stand against a resignation that came while it was shown', async () => {
    const { match, flow, turns, finishAll } = startFlow();
    for (const at of ['A1', 'C3']) {
      turns.at(-1).play(fire(at));
      await finishAll();
    }
    turns.at(-1).play(fire('A2'));
    flow.resign(0);
    await finishAll();
    expect(match.outcome()).toMatchObject({ winner: 0, resigned: false });
    expect(turns).toHaveLength(3);
  });

  test('takes a resignation without waiting for the other seat, and ignores its late answer', async () => {
    const { flow, turns, moves, finishAll } = startFlow();
    flow.resign(1);
    expect(turns[0].signal.aborted).toBe(true);
    expect(turns[0].play(fire('C3'))).toBeUndefined();
    await finishAll();
    expect(moves()).toEqual(['1 resign']);
  });

  test.each([
    ['saved', 0, ['save 0 C3']],
    ['shown', 1, ['save 0 C3', 'show C3']],
  ])('goes no further when it is closed while a move is being %s', async (_, finished, expected) => {
    const { turns, news, finish, finishAll, close } = startFlow();
    news();
    turns[0].play(fire('C3'));
    if (finished) await finish();
    close();
    await finishAll();
    expect(news()).toEqual(expected);
  });

  test('ignores an answer that comes after it was closed', () => {
    const { turns, moves, close } = startFlow();
    close();
    turns[0].play(fire('C3'));
    expect(moves()).toEqual([]);
  });
});

describe('seat drivers', () => {
  const normal = { level: 'normal', seed: 7 };

  test('a person and a bot take turns, and the person’s turn is open only while it is awaited', async () => {
    const questions = [];
    const person = createPersonDriver(() => {});
    const bot = createBotDriver(async (question) => questions.push(question) && fire('D4'), normal);
    const { moves, finishAll } = startFlow([person, bot]);
    person.turn().play(fire('C3'));
    expect(person.turn()).toBeUndefined();
    await finishAll();
    expect(moves()).toEqual(['0 C3', '1 D4']);
    expect(questions).toMatchObject([{ ...normal, view: { seat: 1 } }]);
    expect(person.turn().seat).toBe(0);
  });

  test.each([
    [null, 'The computer found no move.'],
    [fire('Z99'), 'Z99'],
  ])('a bot that answers %j is a fault', async (command, message) => {
    const { turns } = startFlow();
    await expect(createBotDriver(async () => command, normal).takeTurn(turns[0])).rejects.toThrow(message);
  });
});
