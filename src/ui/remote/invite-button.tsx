import { useNavigate } from '@solidjs/router';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import type { Contestant } from '../../storage/matches.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { remotePath } from '../match/seats.ts';
import { notify } from '../shell/notices.tsx';
import { refreshOverview } from '../state/overview.ts';
import { chosenRelay, isAllowed, relayName } from './relay-choice.ts';
import { RelayDialog } from './relay-dialog.tsx';

/** Shows how moves will travel, and changes it. */
export function RelayButton(): JSX.Element {
  const [chosen, { refetch }] = createResource(async () => ({ relay: await chosenRelay() }));
  const [isChoosing, setChoosing] = createSignal(false);
  const close = (): unknown => setChoosing(false) || refetch();
  return (
    <Show when={chosen()}>
      {(now) => (
        <>
          <fieldset class="choice">
            <legend>Moves travel</legend>
            <button type="button" class="button relay-button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
              {now().relay ? `Through ${relayName(now().relay ?? '')}` : 'By links alone'}
            </button>
          </fieldset>
          <Show when={isChoosing()}>
            <RelayDialog relay={now().relay} action="Use this" onChosen={close} onClose={close} />
          </Show>
        </>
      )}
    </Show>
  );
}

interface InviteButtonProps {
  game: string;
  host: Contestant;
  /** The game's options in full, or undefined while they cannot be played. */
  terms: unknown;
}

/** Makes an invitation and goes to its match. The player is first told of a relay that is new to them. */
export function InviteButton(props: InviteButtonProps): JSX.Element {
  const navigate = useNavigate();
  const [newRelay, setNewRelay] = createSignal<string>();
  async function inviteBy(relay: string | null): Promise<void> {
    const { createInvitation } = await import('./create-invitation.ts');
    const id = await createInvitation(props.game, props.terms, relay, props.host);
    setNewRelay();
    if (!id.ok) return notify({ topic: 'invitation', message: id.reason });
    navigate(remotePath(id.value), { replace: true });
    await refreshOverview();
  }
  const start = oneAtATime(async (): Promise<void> => {
    if (!props.terms) return;
    const relay = await chosenRelay();
    if (relay && !isAllowed(relay)) setNewRelay(relay);
    else await inviteBy(relay);
  });
  return (
    <>
      <button type="button" class="button main" aria-disabled={!props.terms} onClick={start}>
        Invite
      </button>
      <Show when={newRelay()} keyed>
        {(relay) => (
          <RelayDialog relay={relay} action="Make the invitation" onChosen={inviteBy} onClose={() => setNewRelay()} />
        )}
      </Show>
    </>
  );
}
