import { expect } from 'vitest';
import bentShips from '../../src/data/bent-ships.json';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { RULES } from '../../src/games.ts';
import { createBot } from '../../src/index.ts';
import { pick, play } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';

export const DUEL = remoteDuel.usualTerms();
/** Four monsters, and a storm that ends the match in a few rounds. */
export const SHORT_DUEL = {
  roster: { ...DUEL.roster, monsters: DUEL.roster.monsters.slice(0, 4) },
  rules: { ...DUEL.rules, stormRound: 1, stormPercent: 60 },
};
export const SMALL_FLEET = { size: 5, ships: [3, 2] };

const CROSS = bentShips['a cross'];
export const POWERS = [
  { name: 'Look', effect: 'scan', pattern: CROSS },
  { name: 'Blast', effect: 'fire', pattern: CROSS },
  { name: 'Net', effect: 'snare', turns: 2 },
];

/** Duel's terms with a roster whose descriptions deflate badly. */
export function largeDuel(count) {
  const [roster, random] = [builtInRoster(), createRandom(count)];
  const monsters = Array.from({ length: count }, (_, index) => ({
    ...roster.monsters[index % roster.monsters.length],
    id: `monster-${index}`,
    description: Array.from({ length: 200 }, () => String.fromCharCode(0x4e00 + random.below(5000))).join(''),
  }));
  return { ...DUEL, roster: { ...roster, monsters } };
}

const botFor = (game, seat) => createBot(game, 'normal', seat);

/** What a bot would do in the device's place. */
export function choiceOf({ progress: { stage, terms, match, seat }, remote }) {
  if (stage !== 'pick') return play(botFor(remote.game, seat)(match.view(seat)));
  const places = createRandom(seat).shuffle([...terms.roster.monsters.keys()]);
  return pick(places.slice(0, 3));
}

export async function move(device) {
  orThrow(await device.act(choiceOf(device)));
}

export const LAYOUT = ['A1', 'C1'].map((at) => ({ at, facing: 'right' }));

/** Commits to a layout of the small fleet. */
export async function commitTo(device, ships = LAYOUT) {
  orThrow(await device.act(play({ kind: 'arrange', ships })));
  orThrow(await device.act(play({ kind: 'ready' })));
}

export async function placeFleet(device) {
  while (device.progress.stage === 'opening' && device.progress.isOwnTurn) await move(device);
}

/** Plays with every letter arriving, until `isDone` or neither side can move. */
export async function playOn({ relay, devices }, isDone = () => false) {
  for (await relay.settle(); !isDone(); await relay.settle()) {
    const mover = devices.find(({ progress }) => progress.isOwnTurn);
    if (!mover) return;
    await move(mover);
  }
}

/** Plays until the openings are over and it is the device's turn. */
export const playToTurnOf = (pair, device) =>
  playOn(pair, () => device.progress.stage === 'play' && device.progress.isOwnTurn);

const startAgain = ({ game, setup, seed, rulesVersion }) => new Match(RULES[game], setup, seed, rulesVersion);
const turnsOf = ({ commands }) => commands.filter(({ command }) => !/^(place|arrange|resign)$/.test(command.kind));

/** The same bots on one device make the same moves, so each side was shown just what it would have been there. */
function expectAsOnOneDevice(record) {
  const [replayed, local] = [startAgain(record), startAgain(record)];
  for (const { seat, command } of record.commands) replayed.play(seat, command);
  expect(replayed.record()).toEqual(record);
  for (let seat = local.waitingFor(); seat !== null; seat = local.waitingFor())
    local.play(seat, botFor(record.game, seat)(local.view(seat)));
  expect(turnsOf(record)).toEqual(turnsOf(local.record()).slice(0, turnsOf(record).length));
  if (!record.outcome.resigned) expect(record.outcome).toEqual(local.outcome());
}

export function expectSameRecords({ devices: [host, guest] }) {
  expect(guest.results).toEqual(host.results);
  for (const record of Object.values(host.results)) expectAsOnOneDevice(record);
}
