import './remote.css';
import { useParams } from '@solidjs/router';
import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  type JSX,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
} from 'solid-js';
import { hasFriendJoined, pick } from '../../remote/actions.ts';
import { friendName, roundOf } from '../../remote/remote-match.ts';
import type { Ending, Progress } from '../../remote/round.ts';
import { playSound } from '../../scenes/sound.ts';
import { seatsOf } from '../../storage/save-remote.ts';
import { Screen } from '../controls/screen.tsx';
import { seatNames } from '../match/seats.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { BackStep } from '../navigation/back.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { players } from '../state/overview.ts';
import type { Connection } from './connection.ts';
import { useDirectChannel } from './direct-channel.ts';
import { keepConnected, openConnection } from './exchange.ts';
import { allowRelay, relayNotice } from './relay-choice.ts';
import { RemoteMatchView } from './remote-match-view.tsx';
import { loadRemoteScreens, type RemoteScreens } from './remote-screens.ts';
import { EndingScreen, WaitingScreen } from './round-screens.tsx';

interface OpenRemote {
  connection: Connection;
  screens: RemoteScreens | undefined;
}

/** An ending that the game's own result cannot show. */
function oddEndingOf({ ending }: Progress): Ending | undefined {
  return ending?.kind === 'played' || ending?.kind === 'unverified' ? undefined : ending;
}

function Round(props: OpenRemote): JSX.Element {
  const { connection, screens } = props;
  const { state, messenger } = connection;
  const progress = (): Progress => state().progress;
  const names = createMemo(() => seatNames(seatsOf(state().remote, roundOf(state().remote), players())));
  const hasGuest = createMemo(() => Boolean(state().remote.friendKey));
  const isJoined = createMemo(() => hasFriendJoined(state().remote));
  /** False while the invitation is shown in place of what the player has to choose. */
  const [isChoosing, setChoosing] = createSignal(hasGuest());
  createEffect(
    on(
      isJoined,
      () => {
        setChoosing(true);
        if (progress().ending) return;
        playSound('pick');
        notify({ topic: 'joined', message: `${friendName(state().remote)} has joined.`, isBrief: true });
      },
      { defer: true },
    ),
  );
  const boardStage = (): string | false =>
    Boolean(progress().match) &&
    (isChoosing() || !progress().isOwnTurn || progress().stage === 'play') &&
    progress().stage;
  return (
    <Switch
      fallback={
        screens && <WaitingScreen connection={connection} tasks={screens.tasks} onChoose={() => setChoosing(true)} />
      }
    >
      <Match when={oddEndingOf(progress())}>
        {(ending) => <EndingScreen connection={connection} ending={ending()} names={names()} />}
      </Match>
      <Match when={isChoosing() && progress().stage === 'pick' && progress().isOwnTurn && screens?.Picker} keyed>
        {(Picker) => (
          <>
            <BackStep onBack={() => setChoosing(false)} />
            <Picker
              id={connection.id}
              name={names()[progress().seat]}
              terms={progress().terms}
              onPick={(picked) => messenger.act(pick(picked))}
            />
          </>
        )}
      </Match>
      <Match when={boardStage()} keyed>
        {(_) => screens && <RemoteMatchView connection={connection} screens={screens} />}
      </Match>
    </Switch>
  );
}

function Rounds(props: OpenRemote): JSX.Element {
  const { id, relay, messenger, state } = props.connection;
  keepConnected(id);
  if (relay) useDirectChannel(messenger);
  onCleanup(() => dismiss('move-link'));
  return (
    <Show when={roundOf(state().remote) + 1} keyed>
      {(_) => <Round {...props} />}
    </Show>
  );
}

/** A match from an imported backup may name a relay that nobody here has been told about. */
function AskForRelay(props: { relay: string; onAllowed(): void }): JSX.Element {
  return (
    <Screen title="Go on with this match?">
      <div class="sheet">
        <div class="panel stack">
          <p>{relayNotice(props.relay)}</p>
          <p class="hint">This match came from a backup. Play it on one device only.</p>
          <button type="button" class="button main" onClick={() => allowRelay(props.relay).then(props.onAllowed)}>
            Go on
          </button>
        </div>
      </div>
    </Screen>
  );
}

/** Shows a match with a friend on another device, at whatever stage it is. */
export default function RemoteScreen(): JSX.Element {
  const params = useParams<{ id: string }>();
  const [found, { refetch }] = createResource(
    () => params.id,
    async (id) => {
      const connection = await openConnection(id);
      return { connection, screens: connection && (await loadRemoteScreens(connection.state().remote.game)) };
    },
  );
  return (
    <Show when={found()} keyed>
      {({ connection, screens }) => {
        if (!connection) return <Unplayable reason="There is no such match on this device." />;
        const { relay } = connection.state().remote;
        if (relay && !connection.relay) return <AskForRelay relay={relay} onAllowed={refetch} />;
        return <Rounds connection={connection} screens={screens} />;
      }}
    </Show>
  );
}
