// Every invitation here names a relay on loopback, so that the public one is never contacted.
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../src/index.ts';
import { giveUp, play } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { invitationPath, invite } from '../../src/remote/invitation.ts';
import { createMessenger } from '../../src/remote/messenger.ts';
import { createRelayClient } from '../../src/remote/relay-client.ts';
import { listenOnLoopback, occupyPort, run, start, startRelay } from './command.ts';

const SMALL = { size: 5, ships: [2] };
const HOST_WINS =
  /Player 1: 2 shots, 2 hits, 100% accuracy.\nPlayer 2: 1 shots, 0 hits, 0% accuracy.\nPlayer 1 wins!\n$/;
const LONG = { timeout: 60_000 };

async function startHost(relay, options) {
  const host = start(['fleet', '--invite', '--relay', relay, '--size', '5', '--ships', '2'], options);
  await host.prints('to join');
  return { ...host, link: host.printed.stdout.split(/\r?\n/)[0] };
}

const startGuest = (link, options) => start(['fleet', '--join', link], options);

function pipe({ child, ended }, ...lines) {
  child.stdin.end(lines.join('\n'));
  return ended;
}

const linkTo = async (remote) => `https://example.org/game/#${await invitationPath(remote)}`;

/** A host in this process, as the app would be. */
async function appHost(relay, options, name) {
  let remote = (await invite(remoteFleet, options, relay, { name })).value;
  const client = createRelayClient(relay);
  const leaving = new AbortController();
  const update = async (change) => {
    remote = change(remote);
    return remote;
  };
  const messenger = createMessenger({ remote, relay: client, update, onChange() {} });
  client.listen([messenger.topic], leaving.signal, { onMessage: (_, part) => messenger.take(part), onStatus() {} });
  const leave = () => {
    leaving.abort();
    messenger.close();
  };
  onTestFinished(leave);
  const progress = () => messenger.state().progress;
  /** Waits for its turn, and returns false if the match ends first. */
  async function move(choose) {
    await expect.poll(() => progress().isOwnTurn || progress().ending, { ...LONG, interval: 2 }).toBeTruthy();
    return !progress().ending && (await messenger.act(play(choose(progress().match.view(0))))).ok;
  }
  async function place() {
    await move(() => ({ kind: 'place', ship: 0, at: 'A1' }));
    await move(() => ({ kind: 'ready' }));
  }
  return { link: await linkTo(remote), messenger, progress, move, place, leave };
}

describe('two terminals', () => {
  test('play a whole game through pipes', async () => {
    const { url } = await startRelay();
    const host = await startHost(url);
    const ends = await Promise.all([
      pipe(host, 'a1 2', 'ready', 'zz', 'c3', 'c3', 'c4'),
      pipe(startGuest(host.link), 'c3 2', 'e5'),
    ]);
    expect(host.link).toMatch(/^http:\/\/127\.0\.0\.1:4747\/#\/join\/1-[\w-]+$/);
    expect(ends[0].stdout).toContain('You have already fired at C3');
    for (const { stdout, stderr, status } of ends) {
      expect(stdout).toContain(`The relay at ${url} sees your network address`);
      expect(stdout.match(/fires at .*/g)).toEqual([
        'fires at C3: hit!',
        'fires at E5: miss.',
        'fires at C4: sunk! Player 2 loses the Tug (C3, C4).',
      ]);
      expect(stdout).toMatch(HOST_WINS);
      expect(stdout).not.toContain('Unverified');
      expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
    }
  });

  test.each([
    ['quit', (guest) => guest.child.stdin.write('quit\n')],
    ['the end of input', (guest) => guest.child.stdin.end()],
    ['Ctrl-C', (guest) => guest.child.kill('SIGINT')],
  ])('%s gives the match up, and ends the friend’s open prompt', async (_, leave) => {
    const host = await startHost((await startRelay()).url);
    const guest = startGuest(host.link);
    await Promise.all([host.prints('place a ship'), guest.prints('place a ship')]);
    leave(guest);
    for (const { ended } of [host, guest])
      expect(await ended).toEqual({
        stdout: expect.stringMatching(/Player 2 gave up.*1 wins!\n$/s),
        stderr: '',
        status: 0,
      });
  });

  test('a host takes no input until a guest has joined, and can call the match off', async () => {
    const host = await startHost((await startRelay()).url);
    host.child.stdin.end('a1 2\n');
    host.child.kill('SIGINT');
    expect(await host.ended).toEqual({
      stdout: expect.stringMatching(/to join.\nYou called this match off. It counts for neither side.\n$/),
      stderr: '',
      status: 0,
    });
  });

  test('a third person is told that the match is taken, and it goes on', async () => {
    const host = await startHost((await startRelay()).url);
    const guest = startGuest(host.link);
    await host.prints('has joined');
    expect(await pipe(startGuest(host.link))).toMatchObject({
      stderr: 'Someone else joined this match first. Ask for a new invitation.\n',
      status: 1,
    });
    for (const { stdout } of await Promise.all([pipe(host, 'a1 2', 'c3', 'c4'), pipe(guest, 'c3 2', 'e5')]))
      expect(stdout).toMatch(HOST_WINS);
  });

  test('go on after the relay has restarted', async () => {
    const relay = await startRelay();
    const host = await startHost(relay.url);
    const guest = startGuest(host.link);
    await guest.prints('place a ship');
    relay.stop();
    const ends = Promise.all([pipe(host, 'a1 2', 'c3', 'c4'), pipe(guest, 'c3 2', 'e5')]);
    await host.prints(`Not sent yet. The relay at ${relay.url} cannot be reached.`, 'stderr');
    await startRelay({}, relay.port);
    for (const end of await ends)
      expect(end).toEqual({
        stdout: expect.stringMatching(HOST_WINS),
        stderr: expect.stringContaining('Connected to the relay again.'),
        status: 0,
      });
  });

  test('a last move that cannot be sent is reported', async () => {
    const relay = await startRelay();
    const guest = startGuest((await startHost(relay.url)).link);
    await guest.prints('place a ship');
    relay.stop();
    expect(await pipe(guest, 'resign')).toMatchObject({
      stderr: expect.stringContaining('The last move could not be sent'),
      status: 0,
    });
  });

  test.runIf(process.platform === 'linux')('a person is told of typing out of turn, but may resign', async () => {
    const host = await startHost((await startRelay()).url);
    const guest = startGuest(host.link, { inTerminal: true });
    const answer = async (prompt, keys) => {
      await guest.prints(prompt);
      guest.child.stdin.write(keys);
    };
    host.child.stdin.write('a1 2\n');
    await answer('place a ship', 'c3 2\r');
    await answer('when ready', '\r');
    await answer('Waiting for Player 1', 'b2\r');
    await host.prints('fire at');
    await answer('It is not your turn', 'resign\r');
    for (const { ended } of [host, guest])
      expect(await ended).toMatchObject({ stdout: expect.stringContaining('Player 1 wins!'), status: 0 });
  });
});

describe('an invitation from the app', () => {
  test('keeps the friend’s name as text', async () => {
    const host = await appHost((await startRelay()).url, SMALL, '\x1b]0;x\x07\x9b2J\u202eAda\n');
    const guest = startGuest(host.link);
    await guest.prints('place a ship');
    await host.messenger.act(giveUp);
    const { stdout } = await guest.ended;
    expect(stdout).toContain(']0;x 2JAda gave up.');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  test('may have powers, bent ships and a second fleet', async () => {
    const bent = [
      [0, 0],
      [0, 1],
      [1, 0],
    ];
    const powers = [
      { name: 'Glass', effect: 'scan', pattern: bent },
      { name: 'Net', effect: 'snare', turns: 1 },
      { name: 'Blast', effect: 'fire', pattern: bent },
    ];
    const options = { size: 6, ships: [3, 2], secondShips: [bent, 2], touching: false, powers: [powers, powers] };
    const host = await appHost((await startRelay()).url, options, 'Ada');
    const cells = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));
    const ended = pipe(startGuest(host.link), 'b2 3 down', 'f5 f6', ...cells);
    while (await host.move(createBot('fleet', 'hard', 1)));
    const { stdout, status } = await ended;
    expect(stdout).toContain('powers, which can be used only in the app');
    expect(stdout).toContain('Ada uses Glass');
    expect(stdout).toMatch(/Ada wins!\n$/);
    expect([status, host.progress().ending]).toEqual([0, { kind: 'played' }]);
  });

  test('ends unverified where the winner never shows their fleet', async () => {
    const host = await appHost((await startRelay()).url, { ...SMALL, size: 50 }, 'Ada');
    const guest = startGuest(host.link);
    guest.child.stdin.write('ax49 2\n');
    await host.place();
    await host.move(() => ({ kind: 'fire', at: ['B1'] }));
    await guest.prints('fire at');
    host.leave();
    expect(await pipe(guest, 'resign')).toEqual({
      stdout: expect.stringMatching(/Unverified: Ada has not yet shown their fleet.*Ada wins!\n$/s),
      stderr: '',
      status: 0,
    });
  });
});

describe('an error', () => {
  const RELAY = 'http://127.0.0.1:9';
  const failure = (words) => ({ stdout: '', stderr: expect.stringContaining(words), status: 1 });
  const invitation = async (game, relay) => linkTo((await invite(game, game.usualTerms(), relay, {})).value);
  const answering = (status) =>
    listenOnLoopback(createServer((_, response) => response.writeHead(status, { 'Retry-After': 600 }).end()));

  test.each([
    [['--invite', '--relay', RELAY, '--join', 'x'], '--invite and --join cannot be used together'],
    [['--invite', '--relay', RELAY, '--bot', 'easy'], '--invite and --bot cannot be used together'],
    [['--join', 'x', '--bot', 'easy'], '--join and --bot cannot be used together'],
    [['--relay', RELAY], '--relay works only with --invite'],
    [['--join', 'x', '--relay', RELAY], '--relay cannot be used with --join'],
    [['--join', 'x', '--size', '10'], '--size cannot be used with --join'],
    [['--join', 'x', '--salvo'], '--salvo cannot be used with --join'],
    [['--join', ''], 'That is not an invitation'],
    [['--invite', '--relay', 'ftp://127.0.0.1'], 'is not a relay’s address'],
    [['--invite', '--relay', RELAY, '--size', '5'], 'over half of a 5 × 5 board'],
    [['--invite', '--relay', RELAY, '--seed', 'x'], 'The seed'],
  ])('names the fault in %j', (flags, words) => expect(run(['fleet', ...flags])).toEqual(failure(words)));

  test('says why an invitation cannot be played here', async () => {
    const join = (link) => run(['fleet', '--join', link]);
    expect(join(await invitation(remoteDuel, RELAY))).toEqual(failure('a terminal plays only Fleet'));
    expect(join(await invitation(remoteFleet, null))).toEqual(failure('a terminal needs a relay'));
    expect(join((await invitation(remoteFleet, RELAY)).slice(0, -20))).toEqual(failure('damaged or was cut short'));
  });

  test('names a relay that cannot be reached, or that refuses', async () => {
    const { port, release } = await occupyPort();
    await release();
    for (const [relay, fault] of [
      [`http://127.0.0.1:${port}`, 'cannot be reached'],
      [(await answering(403)).url, 'refused the request'],
    ]) {
      const expected = failure(`The relay at ${relay} ${fault}.`);
      expect(await start(['fleet', '--invite', '--relay', relay]).ended).toEqual(expected);
      expect(await startGuest(await invitation(remoteFleet, relay)).ended).toEqual(expected);
    }
  });

  test('is not given for a 429, which is waited out', async () => {
    const busy = await answering(429);
    const host = start(['fleet', '--invite', '--relay', busy.url]);
    await host.prints('asks for a wait', 'stderr');
    host.child.kill('SIGINT');
    expect(await host.ended).toMatchObject({ stdout: '', status: 0 });

    const slow = await startRelay({ burst: 1, requestsPerSecond: 0.5 });
    await fetch(`${slow.url}/topic`, { method: 'POST' });
    expect((await startHost(slow.url)).link).toContain('/join/');
  });
});
