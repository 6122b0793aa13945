// Bob cheats, by changing what his device has stored. Ann's device is honest.
import { expect, test } from 'vitest';
import { cellName } from '../../src/ecs/fleet/cells.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { drop, giveUp, play, rematch } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { commitmentOf } from '../../src/remote/hashes.ts';
import { receive, writeLetter } from '../../src/remote/letters.ts';
import { progressOf } from '../../src/remote/progress.ts';
import { explainEnding, resultOf } from '../../src/remote/results.ts';
import { joinBy, meet } from './devices.ts';
import { commitTo, LAYOUT, move, POWERS, playOn, playToTurnOf, SHORT_DUEL, SMALL_FLEET } from './playing.ts';

const FALSE_ANSWER = 'gave a false answer to a shot';
const SALT = 'A'.repeat(22);
const CELLS = Array.from({ length: 25 }, (_, cell) => cellName(cell, 5));

const shot = (at) => ({ kind: 'move', json: JSON.stringify({ kind: 'fire', at: [at] }) });
const answer = (...cells) => ({ kind: 'answer', json: JSON.stringify(cells) });
const openingOf = (ships) => JSON.stringify([{ kind: 'arrange', ships }, { kind: 'ready' }]);

/** Bob with a game that sends whatever he likes, and Ann's state as it takes that in. */
function takeOver({ host, guest }) {
  let [ann, own] = [host.remote, guest.remote.own];
  return {
    act(action) {
      ann = orThrow(action(ann));
    },
    fire(at) {
      this.act(play({ kind: 'fire', at: [at] }));
    },
    send(...entries) {
      own = [...own, ...entries];
      const contents = writeLetter({ ...guest.remote, own, friends: ann.own });
      ann = receive(ann, { sender: ann.friendKey, contents }).remote;
    },
    reveal: { kind: 'reveal', step: 'opening', ...guest.remote.secrets.opening },
    commit: (step, json) => ({ kind: 'commit', step, hash: commitmentOf(ann.key, 0, 1, step, { salt: SALT, json }) }),
    progress: () => progressOf(ann, 0),
    /** What Ann is told, and whose win she records. */
    end() {
      const progress = this.progress();
      const result = resultOf(progress, 0);
      const said = progress.ending && explainEnding(progress.ending, 0, ['Ann', 'Bob']);
      return [said, (result?.verdict ?? result?.match.outcome())?.winner];
    },
  };
}

/** Both have ships at A1 to A3 and at C1 to C2, and Ann is to fire. */
async function readyFleets(options = {}) {
  const pair = await meet(remoteFleet, { ...SMALL_FLEET, ...options });
  for (const device of pair.devices) await commitTo(device);
  await pair.relay.settle();
  return pair;
}

const caught = (fault) => [`Bob ${fault}. That is a win for you.`, 0];

function expectCaughtOnBoth({ host, guest }, fault) {
  expect(host.explanation).toBe(caught(fault)[0]);
  expect(guest.explanation).toBe(`This copy of the match was altered: it ${fault}. That is a loss for you.`);
  for (const { results } of [host, guest])
    expect(results).toEqual({ 0: { noReplay: 'broken', outcome: { winner: 0, resigned: false } } });
}

test('a moved ship', async () => {
  const pair = await readyFleets();
  await pair.guest.alter(({ secrets }) => {
    secrets.opening.json = secrets.opening.json.replace('C1', 'E1');
  });
  await move(pair.host);
  await pair.relay.settle();
  expectCaughtOnBoth(pair, 'moved a ship after placing it');
});

test.each([
  ['pick', '[3,2,1]', 'changed the team after picking it'],
  ['opening', '[{"kind":"lead","monster":2} ]', 'changed the lead after choosing it'],
])('a changed %s', async (step, json, fault) => {
  const pair = await meet(remoteDuel, SHORT_DUEL);
  await playOn(pair, () => pair.guest.progress.stage === step);
  await move(pair.guest);
  await pair.guest.alter(({ secrets }) => {
    secrets[step].json = json;
  });
  await playOn(pair);
  expectCaughtOnBoth(pair, fault);
});

test.each(['[0,0,1]', '[0,1,4]', 'null', '{'])('the team %s', async (json) => {
  const pair = await meet(remoteDuel, SHORT_DUEL);
  await move(pair.host);
  await pair.relay.settle();
  const match = takeOver(pair);
  match.send(match.commit('pick', json), { kind: 'reveal', step: 'pick', salt: SALT, json });
  expect(match.end()).toEqual(caught('picked a team that the rules refuse'));
});

test.each([
  ['ships that overlap', openingOf([LAYOUT[0], LAYOUT[0]])],
  ['a ship left out', openingOf([LAYOUT[0], null])],
  ['no ships', '[{"kind":"ready"}]'],
])('a layout with %s', async (_, json) => {
  const pair = await meet(remoteFleet, SMALL_FLEET);
  await commitTo(pair.host);
  await pair.relay.settle();
  const match = takeOver(pair);
  match.send(match.commit('opening', json));
  match.act(giveUp);
  match.send({ kind: 'reveal', step: 'opening', salt: SALT, json });
  expect(match.end()).toEqual(caught('began in a way that the rules refuse'));
});

test('a miss for a hit is found at the reveal, which overturns the unverified win', async () => {
  const match = takeOver(await readyFleets());
  for (const at of ['A1', 'A2', 'A3', 'C1', 'C2']) {
    match.fire(at);
    match.send(answer({ at, result: 'miss' }), shot(at));
  }
  const withheld = 'Unverified: Bob has not yet shown their fleet, so their answers are unchecked.';
  expect(match.end()).toEqual([withheld, 1]);
  match.send(match.reveal);
  expect(match.end()).toEqual(caught(FALSE_ANSWER));
});

test.each([
  ['a wreck that was not all hit', answer({ at: 'A1', result: 'sunk', wreck: { ship: 0, ...LAYOUT[0] } })],
  ['a wreck of no ship', answer({ at: 'A1', result: 'sunk', wreck: { ship: 9, ...LAYOUT[0] } })],
  ['a sinking with no wreck', answer({ at: 'A1', result: 'sunk' })],
  ['another cell', answer({ at: 'B1', result: 'miss' })],
  ['no cell', answer()],
  ['no JSON', { kind: 'answer', json: '<' }],
])('an answer with %s is found at once', async (_, entry) => {
  const match = takeOver(await readyFleets());
  match.fire('A1');
  match.send(entry);
  expect(match.end()).toEqual(caught(FALSE_ANSWER));
});

test.each([
  ['miss', 21],
  ['hit', 4],
])('answering "%s" to every shot is found after %i of them', async (result, count) => {
  const match = takeOver(await readyFleets());
  // Bob's own shots come to Ann's ships last, so that the match goes on.
  for (const [index, at] of CELLS.slice(0, count).entries()) {
    expect(match.progress().ending).toBeUndefined();
    match.fire(at);
    match.send(answer({ at, result }), shot(CELLS[24 - index]));
  }
  expect(match.end()).toEqual(caught(FALSE_ANSWER));
});

test.each([
  ['at the reveal', (match) => match.send(match.reveal)],
  [
    'by a shot that contradicts it',
    (match) => {
      match.fire('E5');
      match.send(answer({ at: 'E5', result: 'miss' }));
    },
  ],
])('a false scan is found %s', async (_, next) => {
  const match = takeOver(await readyFleets({ powers: [[{ ...POWERS[0], pattern: [[0, 0]] }], []] }));
  match.act(play({ kind: 'power', power: 0, at: 'E5' }));
  match.send(answer({ at: 'E5', result: 'hit' }));
  expect(match.progress().match.view(0).sighted).toEqual(['E5']);
  next(match);
  expect(match.end()).toEqual(caught(FALSE_ANSWER));
});

test.each([
  ['off the board', shot('Z9')],
  ['at a cell with a terminal’s escape in it', shot('\u009b2J\u202e')],
  ['that places a ship', { kind: 'move', json: '{"kind":"place","ship":0,"at":"E1"}' }],
  ['that is not JSON', { kind: 'move', json: '' }],
])('a move %s', async (_, entry) => {
  const match = takeOver(await readyFleets());
  match.fire('E5');
  match.send(answer({ at: 'E5', result: 'miss' }), entry);
  expect(match.end()).toEqual(caught('made a move that the rules refuse'));
});

const GAMES = [
  ['Duel', remoteDuel, SHORT_DUEL, '{"kind":"ability","ability":0}'],
  ['Fleet', remoteFleet, SMALL_FLEET, shot('A1').json],
];

test.each(GAMES)('a move out of turn in %s', async (_, game, terms, json) => {
  const pair = await meet(game, terms);
  await playToTurnOf(pair, pair.host);
  await pair.guest.alter(({ own }) => own.push({ kind: 'move', json }));
  await pair.relay.settle();
  expectCaughtOnBoth(pair, 'moved out of turn');
});

test('an answer to no shot', async () => {
  const match = takeOver(await readyFleets());
  match.send(answer({ at: 'A1', result: 'miss' }));
  expect(match.end()).toEqual(caught('answered a move that was never made'));
});

test.each(['pick', 'opening'])('a Duel whose %s is never revealed can be dropped, with no win', async (step) => {
  const pair = await meet(remoteDuel, SHORT_DUEL);
  await playOn(pair, () => pair.host.progress.stage === step);
  await move(pair.host);
  const match = takeOver(pair);
  match.send(match.commit(step, '[]'));
  match.act(drop);
  expect(match.end()).toEqual(['You called this match off. It counts for neither side.', undefined]);
});

test('a loser who withholds the reveal has still lost', async () => {
  const match = takeOver(await readyFleets());
  match.send({ kind: 'resign' });
  expect(match.end()).toEqual(['Unverified: Bob has not yet shown their fleet, so their answers are unchecked.', 0]);
});

test.each(GAMES)('no entry after the end of %s changes its record', async (_, game, terms, json) => {
  const pair = await meet(game, terms);
  await playOn(pair);
  const stops = ['protest', 'leave', 'resign'].map((kind) => ({ kind }));
  const others = [{ kind: 'move', json }, answer(), { kind: 'reveal', step: 'opening', salt: SALT, json: '[]' }];
  for (const entry of [...stops, ...others, { kind: 'terms', json: '{}' }, { kind: 'hello' }]) {
    const match = takeOver(pair);
    match.send(entry);
    expect(match.progress().ending).toEqual({ kind: 'played' });
    expect(match.progress().match.record()).toEqual(pair.host.results[0]);
  }
});

test('a layout that is sent after giving up, once a rematch has begun, takes no win', async () => {
  const pair = await meet(remoteFleet, SMALL_FLEET);
  await commitTo(pair.host);
  await pair.relay.settle();
  const match = takeOver(pair);
  match.send({ kind: 'resign' });
  match.act(rematch);
  match.send(match.commit('opening', openingOf(LAYOUT)));
  expect(match.end()[1]).toBe(0);
});

test('a false protest ends the match with no win', async () => {
  const match = takeOver(await readyFleets());
  match.send({ kind: 'protest' });
  expect(match.end()).toEqual([expect.stringMatching(/^Bob’s game says that a move from here broke/), undefined]);
});

test('a letter is of no use again: in a later round, in another match, or sent back to its writer', async () => {
  const pair = await readyFleets();
  const { host, guest, relay } = pair;
  await guest.act(giveUp);
  await relay.settle();
  const replayed = [...relay.posted];
  for (const device of pair.devices) orThrow(await device.act(rematch));
  await relay.settle();
  const stored = host.stored;
  const other = await meet(remoteFleet, SMALL_FLEET, { seed: 2 });
  for (const { topic, part } of replayed) {
    expect((await host.messenger.take(part))?.kind).toBe(topic === host.messenger.topic ? 'old' : undefined);
    expect(await other.host.messenger.take(part)).toBeUndefined();
  }
  await relay.flush();
  expect([host.stored, relay.waiting]).toEqual([stored, []]);
});

test('a third person with the link is turned away, and can read nothing', async () => {
  const pair = await readyFleets();
  const { host, relay, path } = pair;
  const friends = host.remote.friends;
  const third = await joinBy(path, relay, 'Cy');
  for (const { part } of relay.posted) expect(await third.messenger.take(part)).toBeUndefined();
  expect(await relay.settle()).toEqual(['stranger', 'halted']);
  expect(third.explanation).toBe('Someone else joined this match first. Ask for a new invitation.');
  expect([host.remote.friends, third.results]).toEqual([friends, {}]);
});

test('third persons cannot spend more than ten of the host’s posts', async () => {
  const { relay, path } = await readyFleets();
  const kinds = [];
  for (let count = 0; count < 12; count++) {
    await joinBy(path, relay, 'Cy');
    kinds.push(...(await relay.settle()));
  }
  expect(kinds.filter((kind) => kind === 'halted')).toHaveLength(10);
});
