import { expect, test } from 'vitest';
import { giveUp } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { meet } from '../remote/devices.ts';
import { DUEL, playOn, playToTurnOf, SHORT_DUEL, SMALL_FLEET } from '../remote/playing.ts';
import { anasDevice } from './playing.ts';

/** Plays a match between two devices, stores the winner's or the loser's side of it as Ana's, and shows its result. */
async function resultOfRemote(tab, { game, terms, seed, isWon, play = playOn }) {
  const pair = await meet(game, terms, { seed });
  await play(pair);
  const { remote } = pair.devices.find(
    ({ results, progress }) => (results[0].outcome.winner === progress.seat) === isWon,
  );
  const { updateRemote } = await import('../../src/storage/save-remote.ts');
  const anas = { ...remote, player: tab.ana.id };
  await updateRemote({ ...anas, own: [], friends: [] }, () => anas);
  return tab.announced(tab.ana.id, { match: `${remote.id}-0` });
}

async function untilGivenUp(pair) {
  await playToTurnOf(pair, pair.guest);
  await pair.guest.act(giveUp);
  await pair.relay.settle();
}

const FLEET = { game: remoteFleet, terms: SMALL_FLEET };

test('remote-played takes a match that is played out, won or lost', async () => {
  const tab = await anasDevice();
  expect(await resultOfRemote(tab, { ...FLEET, seed: 1, isWon: true, play: untilGivenUp })).toEqual([]);
  expect(await resultOfRemote(tab, { ...FLEET, seed: 2, isWon: false })).toEqual(['remote-played']);
});

test('remote-won takes a win at each game, with the built-in monsters', async () => {
  const tab = await anasDevice();
  const news = [];
  for (const match of [
    { ...FLEET, seed: 1 },
    { game: remoteDuel, terms: SHORT_DUEL, seed: 2 },
    { game: remoteDuel, terms: DUEL, seed: 3 },
  ])
    news.push((await resultOfRemote(tab, { ...match, isWon: true })).includes('remote-won'));
  expect(news).toEqual([false, false, true]);
});
