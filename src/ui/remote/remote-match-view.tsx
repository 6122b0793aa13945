import type { JSX } from 'solid-js';
import { hasFriendJoined } from '../../remote/actions.ts';
import { explainEnding } from '../../remote/results.ts';
import { type MatchPurpose, PurposeContext, plainPurpose, themeOfMatch } from '../match/purpose.ts';
import { setTheme } from '../state/music.ts';
import type { Connection } from './connection.ts';
import type { RemoteScreens } from './remote-screens.ts';
import { createRemoteSession, type Position } from './remote-session.ts';
import { StatusButton } from './status-button.tsx';
import { WayOn } from './way-on.tsx';

/** A game's own screens, over a remote session. */
export function RemoteMatchView(props: { connection: Connection; screens: RemoteScreens }): JSX.Element {
  const { connection, screens } = props;
  const { state } = connection;
  const session = createRemoteSession(connection, state().progress as Position, screens.follow);
  const plain = plainPurpose(session.saved);
  const purpose: MatchPurpose = {
    ...plain,
    get giveUpWarning() {
      return hasFriendJoined(state().remote)
        ? plain.giveUpWarning
        : 'Your friend has not joined, so the match is called off.';
    },
    BarTool: () => (
      <StatusButton connection={connection} isAtRest={session.history().length >= state().progress.events.length} />
    ),
    whyNoReplay() {
      const { ending, seat } = state().progress;
      return ending && explainEnding(ending, seat, session.names);
    },
    WayOn: (given) => <WayOn connection={connection} onReview={given.onReview} />,
  };
  setTheme(themeOfMatch(session.saved, purpose));
  return (
    <PurposeContext.Provider value={purpose}>
      <screens.Match session={session} />
    </PurposeContext.Provider>
  );
}
