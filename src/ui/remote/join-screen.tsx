import './remote.css';
import { A, useNavigate, useParams } from '@solidjs/router';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { JOIN_ROUTE } from '../../ecs/link.ts';
import { otherSeat } from '../../ecs/seat.ts';
import { parseJson } from '../../remote/entries.ts';
import { idOf } from '../../remote/hashes.ts';
import { type Identity, type Invitation, join, readInvitation } from '../../remote/invitation.ts';
import { HOST, shownName } from '../../remote/remote-match.ts';
import { createRemote, loadRemote } from '../../storage/remote-matches.ts';
import { Choice } from '../controls/choice.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { gameNamed } from '../games.ts';
import { playerOptions } from '../match/seat-picker.tsx';
import { remotePath } from '../match/seats.ts';
import { NameForm } from '../players/name-form.tsx';
import { takeOwnName } from '../players/own-name.ts';
import { isInIosBrowser } from '../shell/install.tsx';
import { currentPlayer, currentPlayerId, players, playerWithId, refreshOverview } from '../state/overview.ts';
import { allowRelay, relayNotice, relayObstacle } from './relay-choice.ts';
import { loadRemoteScreens } from './remote-screens.ts';
import { CopyForApp, UnusableLink } from './unusable-link.tsx';

function JoinButton(props: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button main" onClick={props.onClick}>
      {isInIosBrowser() ? 'Play here' : 'Join'}
    </button>
  );
}

function Offer(props: { invitation: Invitation; terms: string | undefined }): JSX.Element {
  const navigate = useNavigate();
  const { invitation } = props;
  const game = gameNamed(invitation.game);
  const hasPlayers = players().length > 0;
  const [playerId, setPlayerId] = createSignal(currentPlayerId());
  const joinAs = oneAtATime(async ({ id, name }: Identity = {}): Promise<void> => {
    await allowRelay(invitation.relay);
    const remote = join(invitation, { id, name });
    await createRemote(remote);
    navigate(remotePath(remote.id), { replace: true });
    await refreshOverview();
  });
  const joinAsNewcomer = oneAtATime(async (takeIfTyped: () => Promise<boolean>): Promise<void> => {
    if (await takeIfTyped()) await joinAs(currentPlayer());
  });
  return (
    <Screen title="An invitation">
      <div class="sheet">
        <div class="panel stack">
          <header class="challenge">
            <img src={game?.card.sprite} alt="" />
            <div>
              <h2>
                {shownName(invitation.name)} invites you to {game?.title}
              </h2>
              <p>{props.terms}</p>
            </div>
          </header>
          <p class="hint">{relayNotice(invitation.relay)} Nothing is sent until you join.</p>
          <p class="problem">{invitation.relay && relayObstacle(invitation.relay)}</p>
          <Show
            when={hasPlayers}
            fallback={
              <NameForm
                label="Or give your name first"
                action="Join by name"
                submit={takeOwnName}
                onDone={joinAs}
                lead={(takeIfTyped) => <JoinButton onClick={() => joinAsNewcomer(takeIfTyped)} />}
              />
            }
          >
            <Choice legend="You" options={playerOptions(players())} value={playerId()} onChange={setPlayerId} />
            <JoinButton onClick={() => joinAs(playerWithId(playerId()))} />
          </Show>
          <Show when={isInIosBrowser()}>
            <p class="hint">
              The installed game keeps its own records. To play there, paste the link under “Open a link”.
            </p>
            <CopyForApp />
          </Show>
        </div>
      </div>
    </Screen>
  );
}

function OwnInvitation(props: { id: string }): JSX.Element {
  return (
    <Screen title="Your own invitation">
      <div class="sheet">
        <div class="panel stack">
          <p>This invitation was made here. It is for your friend to open, on their own device.</p>
          <A href={remotePath(props.id)} class="button main" replace>
            Go to the match
          </A>
        </div>
      </div>
    </Screen>
  );
}

/** Shows an invitation. Opening it joins nothing and contacts nobody. */
export default function JoinScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ link: string }>();
  const [screen] = createResource(
    () => params.link,
    async (link): Promise<(() => JSX.Element) | undefined> => {
      const read = await readInvitation(JOIN_ROUTE + link);
      if (!read.ok) return () => <UnusableLink title="This invitation cannot be used" reason={read.reason} />;
      const { key, game, terms } = read.value;
      const [joined, hosted] = await Promise.all([otherSeat(HOST), HOST].map((side) => loadRemote(idOf(key, side))));
      if (joined) return void navigate(remotePath(joined.id), { replace: true });
      if (hosted) return () => <OwnInvitation id={hosted.id} />;
      const words = (await loadRemoteScreens(game))?.describe(parseJson(terms ?? ''));
      return () => <Offer invitation={read.value} terms={words} />;
    },
  );
  return (
    <Show when={screen()} keyed>
      {(Shown) => <Shown />}
    </Show>
  );
}
