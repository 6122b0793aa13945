// Devices in memory, each with a messenger and a store, and a relay between them that delivers only when told to.
import { afterEach, expect, vi } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';
import { idOf, topicOf } from '../../src/remote/hashes.ts';
import { invitationPath, invite, join, readInvitation } from '../../src/remote/invitation.ts';
import { readLetterLink } from '../../src/remote/letter-link.ts';
import { createMessenger, deliveryOf, markPosted } from '../../src/remote/messenger.ts';
import { remoteMatchSchema, roundOf } from '../../src/remote/remote-match.ts';
import { explainEnding, resultsAfter } from '../../src/remote/results.ts';

export const RELAY = 'http://relay.invalid';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Every key, salt and nonce then comes from the seed, and time passes only when a test says so. */
export function seedDevices(seed) {
  const random = createRandom(seed);
  vi.stubGlobal('crypto', {
    getRandomValues(bytes) {
      for (const index of bytes.keys()) bytes[index] = random.below(256);
      return bytes;
    },
  });
  vi.useRealTimers();
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 1), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
}

export class Relay {
  devices: Device[] = [];
  waiting: { topic: string; part: string }[] = [];
  posted: { topic: string; part: string }[] = [];

  async post(topic, part, signal?) {
    if (signal?.aborted) return;
    this.waiting.push({ topic, part });
    this.posted.push({ topic, part });
  }

  async flush() {
    for (const device of this.devices) await device.flush();
  }

  async deliver({ topic, part }) {
    vi.advanceTimersByTime(1);
    const reception = await this.devices.find(({ messenger }) => messenger.topic === topic)?.messenger.take(part);
    await this.flush();
    return reception;
  }

  /** Delivers in order until nobody has more to say, and gives the kinds of reception. */
  async settle() {
    const kinds: (string | undefined)[] = [];
    for (await this.flush(); this.waiting.length > 0; ) {
      if (kinds.length > 500) throw new Error('The devices answer each other without end.');
      const [next] = this.waiting.splice(0, 1);
      kinds.push((await this.deliver(next))?.kind);
    }
    return kinds;
  }
}

export class Device {
  relay;
  stored;
  messenger;
  /** By round: a record, or a verdict with the reason that there is no record. */
  results = {};

  constructor(remote, relay) {
    this.relay = relay;
    this.restart(JSON.stringify(remote));
    relay.devices.push(this);
  }

  get remote() {
    return this.messenger.state().remote;
  }

  get progress() {
    return this.messenger.state().progress;
  }

  get delivery() {
    return deliveryOf(this.messenger.state());
  }

  get explanation() {
    const { ending, seat } = this.progress;
    return (
      ending &&
      explainEnding(ending, seat, seat === this.remote.side ? ['Ann', 'Bob'] : ['Bob', 'Ann'], roundOf(this.remote))
    );
  }

  restart(stored = this.stored) {
    this.messenger?.close();
    this.stored = stored;
    const remote = orThrow(read(remoteMatchSchema, JSON.parse(stored), 'The match'));
    this.messenger = createMessenger({
      remote,
      update: async (change) => this.#update(change),
      relay: remote.relay ? this.relay : undefined,
      onChange() {},
    });
  }

  #update(change) {
    const before = JSON.parse(this.stored);
    const after = change(before);
    this.stored = JSON.stringify(after);
    for (const result of resultsAfter(before, after))
      this.results[result.round] =
        'match' in result ? result.match.record() : { noReplay: result.noReplay, outcome: result.verdict };
    return after;
  }

  /** Waits for what the messenger has to send. With no relay, the player sends a link when the screen asks. */
  async flush() {
    await this.messenger.flush();
    if (!this.remote.relay && this.delivery === 'not-sent') await this.#sendLink();
  }

  async #sendLink() {
    const { key, friendKey, side, own } = this.remote;
    if (!friendKey) return;
    const { to, parts } = orThrow(await readLetterLink(orThrow(await this.messenger.link())));
    expect(to).toBe(idOf(key, side === 0 ? 1 : 0));
    for (const part of parts) await this.relay.post(topicOf(key, friendKey), part);
    await this.messenger.act(markPosted(own.length));
  }

  async act(action) {
    vi.advanceTimersByTime(1);
    const result = await this.messenger.act(action);
    await this.flush();
    return result;
  }

  async remind() {
    vi.advanceTimersByTime(1);
    await this.messenger.remind(true);
    await this.messenger.flush();
    if (!this.remote.relay && this.delivery !== 'received') await this.#sendLink();
  }

  /** Changes what is stored, as a dishonest player could, and starts again from it. */
  async alter(change) {
    const remote = JSON.parse(this.stored);
    change(remote);
    this.restart(JSON.stringify(remote));
    await this.remind();
  }
}

export async function joinBy(path, relay, name = 'Bob') {
  const guest = new Device(join(orThrow(await readInvitation(path)), { name }), relay);
  await guest.remind();
  return guest;
}

/** Ann invites, and Bob joins. His first letter is still on its way. */
export async function meet(game, terms, { seed = 1, address = RELAY as string | null } = {}) {
  seedDevices(seed);
  const relay = new Relay();
  const host = new Device(orThrow(await invite(game, terms, address, { name: 'Ann' })), relay);
  const path = await invitationPath(host.remote);
  const guest = await joinBy(path, relay);
  return { relay, host, guest, path, devices: [host, guest] };
}
