import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { createResource, type JSX, Show } from 'solid-js';
import { invitationPath } from '../../remote/invitation.ts';
import type { RemoteMatch } from '../../remote/remote-match.ts';
import { gameNamed } from '../games.ts';
import { linkTo, reachOf } from '../sharing/link-reach.ts';
import { LinkField } from './link-field.tsx';
import { addressForFriend } from './relay-choice.ts';

/** The blank border that a camera needs, in modules. */
const QUIET_ZONE = 4;

function QrCode(props: { text: string }): JSX.Element {
  const code = generate(props.text, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr-code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label="The invitation as a QR code"
    >
      <path d={toSvgPath(code)} />
    </svg>
  );
}

export function InvitationPanel(props: { remote: RemoteMatch }): JSX.Element {
  const { relay, game } = props.remote;
  const [invitation] = createResource(async () => {
    const friendsRelay = relay && (await addressForFriend(relay));
    return {
      link: await addressForFriend(linkTo(await invitationPath({ ...props.remote, relay: friendsRelay }))),
      isRelayHidden: friendsRelay && reachOf(new URL(friendsRelay).hostname) === 'device',
    };
  });
  return (
    <Show when={invitation()} keyed>
      {({ link, isRelayHidden }) => (
        <div class="invitation">
          <QrCode text={link} />
          <div class="stack">
            <LinkField
              label="Let your friend scan the code, or send this link"
              message={`Play ${gameNamed(game)?.title} with me in Skirmish Isles`}
              link={link}
            />
            <Show when={isRelayHidden}>
              <small>
                Another device cannot reach this match’s relay. Start the game with “--host 0.0.0.0”, or choose another
                relay.
              </small>
            </Show>
          </div>
        </div>
      )}
    </Show>
  );
}
