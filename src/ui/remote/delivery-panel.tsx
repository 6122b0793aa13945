import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js';
import { markPosted } from '../../remote/messenger.ts';
import { friendName } from '../../remote/remote-match.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { linkTo } from '../sharing/link-reach.ts';
import type { Connection } from './connection.ts';
import { InvitationPanel } from './invitation-panel.tsx';
import { LinkField } from './link-field.tsx';
import { takeMoveLink } from './move-link.ts';
import { addressForFriend } from './relay-choice.ts';
import { explainStatus, explainTrouble, needsAttention, statusOf } from './status.ts';

/** The link to the player's moves, made afresh whenever there is more to say. */
function MoveLink(props: { connection: Connection }): JSX.Element {
  const { messenger, state } = props.connection;
  const contents = createMemo(() => {
    const { own, friends, acknowledged } = state().remote;
    return String([own.length, friends.length, acknowledged]);
  });
  const [made] = createResource(contents, async () => {
    const count = state().remote.own.length;
    const path = await messenger.link();
    return path.ok ? { count, link: await addressForFriend(linkTo(path.value)) } : undefined;
  });
  return (
    <Show when={made.loading ? undefined : made()} keyed>
      {({ link, count }) => (
        <LinkField
          label="Your move, as a link"
          message="Your move in Skirmish Isles"
          link={link}
          isSecondary={!needsAttention(statusOf(props.connection))}
          // A relay keeps trying, and it alone can say that it has taken a move.
          onTaken={() => state().remote.relay || messenger.act(markPosted(count))}
        />
      )}
    </Show>
  );
}

function PasteForm(props: { onOpened?: () => void }): JSX.Element {
  const [problem, setProblem] = createSignal('');
  let box!: HTMLTextAreaElement;
  const open = oneAtATime(async (): Promise<void> => {
    const taken = await takeMoveLink(box.value);
    setProblem(taken.ok ? '' : taken.reason);
    if (!taken.ok) return;
    box.value = '';
    props.onOpened?.();
  });
  return (
    <div class="paste-form">
      <label class="field">
        Paste your friend’s link
        <textarea ref={box} rows="1" autocapitalize="off" spellcheck={false} />
      </label>
      <button type="button" class="button" onClick={open}>
        Open it
      </button>
      <p class="problem" role="alert">
        {problem()}
      </p>
    </div>
  );
}

interface DeliveryPanelProps {
  connection: Connection;
  /** Leaves the link out while all is going well. */
  isBrief?: boolean;
  onPasted?: () => void;
}

/** Says how the player's letters are faring, and offers the ways to move them by hand. */
export function DeliveryPanel(props: DeliveryPanelProps): JSX.Element {
  const { connection } = props;
  const { messenger, state, relay } = connection;
  const status = createMemo(() => statusOf(connection));
  const hasLink = (): boolean =>
    status() !== 'by-link' && !(props.isBrief && ['sending', 'received'].includes(status()));
  const sendAgain = (): void => {
    relay?.client.hurry();
    messenger.remind(true);
  };
  return (
    <>
      <Show
        when={status() === 'invited'}
        fallback={
          <>
            <p role="status" classList={{ problem: Boolean(relay) && needsAttention(status()) }}>
              {explainStatus(connection)}
            </p>
            <Show when={hasLink()}>
              <MoveLink connection={connection} />
            </Show>
          </>
        }
      >
        <InvitationPanel remote={state().remote} />
        <p class="problem" role="status">
          {explainTrouble(connection)}
        </p>
      </Show>
      <Show when={relay && needsAttention(status())}>
        <button type="button" class="button" onClick={sendAgain}>
          Try the relay again
        </button>
      </Show>
      <Show when={!relay || needsAttention(status()) || relay.trouble()}>
        <PasteForm onOpened={props.onPasted} />
      </Show>
      <Show when={state().remote.isForked}>
        <p class="problem">
          {friendName(state().remote)} sent moves that differ from their earlier ones, and those were ignored. They may
          have restored an older backup, and must go on where they last moved.
        </p>
      </Show>
      <Show when={state().remote.refused}>
        <p class="hint">Someone else opened your invitation, and was turned away. They cannot see this match.</p>
      </Show>
    </>
  );
}
