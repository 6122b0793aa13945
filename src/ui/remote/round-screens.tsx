// The screens of a round that has no board to show.
import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import type { Pair } from '../../ecs/seat.ts';
import { hasFriendJoined } from '../../remote/actions.ts';
import { entriesOfRound } from '../../remote/entries.ts';
import { friendName, roundOf, shownName } from '../../remote/remote-match.ts';
import { explainEnding } from '../../remote/results.ts';
import type { Ending } from '../../remote/round.ts';
import { Screen } from '../controls/screen.tsx';
import { capitalised } from '../controls/words.ts';
import { gameNamed } from '../games.ts';
import type { Connection } from './connection.ts';
import { DeliveryPanel } from './delivery-panel.tsx';
import { DropButton } from './drop-button.tsx';
import type { RemoteScreens } from './remote-screens.ts';
import { WayOn } from './way-on.tsx';

interface WaitingProps {
  connection: Connection;
  tasks: RemoteScreens['tasks'];
  /** Goes on to what the player has to choose. */
  onChoose(): void;
}

export function WaitingScreen(props: WaitingProps): JSX.Element {
  const { connection } = props;
  const { state } = connection;
  const game = gameNamed(state().remote.game);
  const task = (): string => (state().progress.stage === 'pick' && props.tasks.pick) || props.tasks.opening;
  const news = (): string => {
    const { remote, progress } = state();
    const name = friendName(remote);
    const friend = name === shownName(undefined) ? name.toLowerCase() : name;
    if (!remote.friendKey) return 'Waiting for a friend to join';
    if (!hasFriendJoined(remote)) return `Waiting for ${friend} to take up the rematch`;
    if (progress.isOwnTurn) return `${name} is waiting for you`;
    // A friend who has chosen already owes only the reveal, which their game sends by itself.
    const hasChosen = entriesOfRound(remote.friends, roundOf(remote)).some(
      (entry) => entry.kind === 'commit' && entry.step === progress.stage,
    );
    const isUnheard = hasChosen || progress.stage === 'terms' || (remote.heard === 0 && roundOf(remote) === 0);
    return isUnheard ? `Waiting for ${friend} to open the game` : `Waiting for ${friend} to ${task()}`;
  };
  return (
    <Screen title={`${game?.title} with a friend`}>
      <div class="sheet">
        <div class="panel stack waiting">
          <header class="challenge">
            <Show when={state().remote.friendKey}>
              <img src={game?.card.sprite} alt="" />
            </Show>
            <h2 aria-live="polite">{news()}</h2>
          </header>
          <DeliveryPanel connection={connection} isBrief />
          <p class="hint">You can leave. The match waits on the home screen.</p>
        </div>
      </div>
      <div class="row fill confirm">
        <DropButton connection={connection} />
        <Show
          when={state().progress.isOwnTurn}
          fallback={
            <A href="/" class="button">
              Main menu
            </A>
          }
        >
          <button type="button" class="button main" onClick={props.onChoose}>
            {capitalised(task())}
          </button>
        </Show>
      </div>
    </Screen>
  );
}

export function EndingScreen(props: { connection: Connection; ending: Ending; names: Pair<string> }): JSX.Element {
  const { state } = props.connection;
  return (
    <Screen title={'by' in props.ending ? 'Match over' : 'This match cannot go on'}>
      <div class="sheet">
        <div class="panel stack">
          <p role="alert">{explainEnding(props.ending, state().progress.seat, props.names, roundOf(state().remote))}</p>
          <WayOn connection={props.connection} />
        </div>
      </div>
    </Screen>
  );
}
