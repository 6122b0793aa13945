import { type Accessor, createSignal } from 'solid-js';
import { accept } from '../../ecs/result.ts';
import { type Action, append } from '../../remote/actions.ts';
import { createMessenger, type Messenger, type MessengerState } from '../../remote/messenger.ts';
import { type RemoteMatch, roundOf } from '../../remote/remote-match.ts';
import { updateRemote } from '../../storage/save-remote.ts';
import { refreshOverview } from '../state/overview.ts';
import { isAllowed } from './relay-choice.ts';
import { type Relay, relayAt } from './relay-listening.ts';

/** One remote match, as this page keeps it in step with storage and with the friend. */
export interface Connection {
  id: string;
  messenger: Messenger;
  state: Accessor<MessengerState>;
  /** Undefined for a match by links, and for a relay that the player has not been told about. */
  relay: Relay | undefined;
}

/** Notes whether the player has seen how the present round ended. */
export function markShown(isShown: boolean): Action {
  return (remote) => {
    const shownRounds = roundOf(remote) + Number(isShown);
    return accept(shownRounds === remote.shownRounds ? remote : { ...remote, shownRounds });
  };
}

export function allowedRelayOf({ relay }: RemoteMatch): Relay | undefined {
  return relay && isAllowed(relay) ? relayAt(relay) : undefined;
}

export function connect(remote: RemoteMatch): Connection {
  const relay = allowedRelayOf(remote);
  const messenger: Messenger = createMessenger({
    remote,
    relay: relay?.client,
    update: (change) => updateRemote(messenger.state().remote, change),
    onChange(next) {
      const [before, after] = [state(), next].map(({ progress }) => progress.ending?.kind);
      setState(next);
      if (before === after) return;
      refreshOverview();
      // A result that was shown has been overturned.
      if (before === 'unverified' && after === 'broken') messenger.act(markShown(false));
    },
  });
  const [state, setState] = createSignal(messenger.state());
  // Only a copy that was changed from outside can be stored with something owed.
  if (state().progress.owed.length > 0) messenger.act((stored) => accept(append(stored)));
  else if ((remote.posted?.count ?? 0) < remote.own.length) messenger.remind();
  return { id: remote.id, messenger, state, relay };
}
