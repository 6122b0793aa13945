// A WebRTC data channel between two open screens on one network. The host offers, and letters carry both descriptions.
import { onCleanup } from 'solid-js';
import { randomText } from '../../remote/hashes.ts';
import type { Signal } from '../../remote/letters.ts';
import type { Messenger } from '../../remote/messenger.ts';
import { HOST } from '../../remote/remote-match.ts';
import { reachOf } from '../sharing/link-reach.ts';

/** An older letter's screen has probably been closed. The margin is for clocks that differ. */
const RECENT_MS = 2 * 60_000;
const GATHERING_MS = 2000;

/** Leaves out every address beyond the local network, so that neither side learns the other's public one. */
function withLocalCandidates(sdp: string): string {
  return sdp.replace(/^a=candidate:(?:\S+ ){4}(\S+) .*\r?\n/gm, (line, address: string) =>
    reachOf(address.includes(':') ? `[${address}]` : address) === 'anywhere' ? '' : line,
  );
}

/** Waits for the candidates, so that one letter can carry them all. */
async function describe(peer: RTCPeerConnection): Promise<string> {
  const gathered = new Promise((resolve) => {
    peer.addEventListener('icecandidate', ({ candidate }) => candidate || resolve(undefined));
    setTimeout(resolve, GATHERING_MS);
  });
  await peer.setLocalDescription();
  await gathered;
  return withLocalCandidates(peer.localDescription?.sdp ?? '');
}

interface Attempt {
  peer: RTCPeerConnection;
  channel: RTCDataChannel;
  /** The friend's screen, and the description that it sent. */
  to: string;
  heard?: string;
  /** This side's description, until the channel opens or fails. */
  sdp?: string;
}

/** Gives the messenger a direct channel for as long as the calling component lives. Each pair of screens tries once. */
export function useDirectChannel(messenger: Messenger): void {
  if (!('RTCPeerConnection' in window)) return;
  const screen = randomText();
  const isHost = messenger.state().remote.side === HOST;
  let current: Attempt | undefined;

  async function begin(to: string, offer?: string): Promise<void> {
    current?.peer.close();
    const peer = new RTCPeerConnection({ iceServers: [] });
    const channel = peer.createDataChannel('letters', { negotiated: true, id: 0 });
    const attempt: Attempt = { peer, channel, to, heard: offer };
    current = attempt;
    let hasOpened = false;
    const end = (): void => {
      attempt.sdp = undefined;
      peer.close();
      // A channel that worked once is worth another try.
      if (hasOpened && current === attempt) current = undefined;
    };
    channel.addEventListener('open', () => {
      hasOpened = true;
      attempt.sdp = undefined;
    });
    channel.addEventListener('message', ({ data }) => typeof data === 'string' && messenger.take(data, true));
    channel.addEventListener('close', end);
    peer.addEventListener('connectionstatechange', () => peer.connectionState === 'failed' && end());
    if (offer) await peer.setRemoteDescription({ type: 'offer', sdp: withLocalCandidates(offer) });
    attempt.sdp = await describe(peer);
    if (current === attempt) await messenger.send();
  }

  async function hear({ screen: from, to, sdp }: Signal, written: number): Promise<void> {
    const description = to === screen ? sdp : undefined;
    if (!isHost) {
      if (description && description !== current?.heard) await begin(from, description);
    } else if (from !== current?.to) {
      if (Math.abs(Date.now() - written) < RECENT_MS) await begin(from);
    } else if (description && !current.heard) {
      current.heard = description;
      await current.peer.setRemoteDescription({ type: 'answer', sdp: withLocalCandidates(description) });
    }
  }

  messenger.useDirect({
    send(parts) {
      const channel = current?.channel;
      if (channel?.readyState !== 'open' || current?.peer.connectionState !== 'connected') return false;
      for (const part of parts) channel.send(part);
      return true;
    },
    signal: () => (current?.sdp ? { screen, to: current.to, sdp: current.sdp } : { screen }),
    // Whatever goes wrong here, the relay still carries the match.
    hear: (signal, written) => void hear(signal, written).catch(() => {}),
  });
  onCleanup(() => {
    messenger.useDirect(undefined);
    current?.peer.close();
    current = undefined;
  });
}
