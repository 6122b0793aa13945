import { RELAY_LIMITS } from '../src/cli/relay-limits.ts';
import type { GameTypes } from '../src/ecs/game.ts';
import { MEGABYTE } from '../src/ecs/sizes.ts';
import { BOTS } from '../src/games.ts';
import { remoteDuel } from '../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../src/remote/fleet/remote-fleet.ts';
import { type Carrier, type PlayedGame, playOn, type Traffic } from './carriers.ts';
import { judge, meanOf, printRow } from './measure.ts';
import { fillRelay } from './relay-memory.ts';

const MATCHES = 10;

async function playMatches<T extends GameTypes>(carrier: Carrier, game: PlayedGame<T>): Promise<Traffic[]> {
  const matches: Traffic[] = [];
  for (let seed = 0; seed < MATCHES; seed++) matches.push(await playOn(carrier, game, seed));
  return matches;
}

function printTraffic(label: string, matches: Traffic[], carrier: Carrier): void {
  const counts = matches.map((traffic) => traffic[carrier].length);
  const bytes = matches.map((traffic) => traffic[carrier].reduce((sum, { text }) => sum + text.length, 0));
  const range = `${Math.min(...counts)} to ${Math.max(...counts)}`;
  printRow(label, meanOf(counts).mean.toFixed(1), range, meanOf(bytes).mean.toFixed(0));
}

/** Gives the matches that were played by the relay. */
async function benchCarriers<T extends GameTypes>(name: string, game: PlayedGame<T>): Promise<Traffic[]> {
  const relayed = await playMatches('relay', game);
  printTraffic(`${name} by the relay`, relayed, 'relay');
  printTraffic(`${name} by links`, await playMatches('links', game), 'links');
  const direct = await playMatches('direct', game);
  printTraffic(`${name} by the direct channel`, direct, 'direct');
  printTraffic('  and its posts to the relay', direct, 'relay');
  return relayed;
}

async function benchMemory(samples: Traffic[]): Promise<void> {
  console.log('Our relay: the megabytes that Fleet matches’ letters keep alive');
  // The first filling pays for compiling the server and the client.
  await fillRelay(samples, 100);
  const hundred = await fillRelay(samples, 100);
  const thousand = await fillRelay(samples, 1000);
  printRow('100 matches', hundred.toFixed(1));
  judge('1,000 matches', thousand, { atMost: RELAY_LIMITS.totalBytes / MEGABYTE });
  judge('Times as much for 1,000 as for 100', thousand / hundred, { atMost: 12 });
}

export async function benchRemote(): Promise<void> {
  console.log(`Two devices: what both sides send in a whole match, over ${MATCHES} matches`);
  printRow('', 'Mean sends', 'Range', 'Mean bytes');
  await benchCarriers('Duel', { game: remoteDuel, createBot: BOTS.duel });
  const fleets = await benchCarriers('Fleet', { game: remoteFleet, createBot: BOTS.fleet });
  console.log('  A browser’s signalling for the direct channel is not counted.');
  await benchMemory(fleets);
}
