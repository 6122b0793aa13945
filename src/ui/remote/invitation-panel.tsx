import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { createResource, type JSX, Show } from 'solid-js';
import { invitationPath } from '../../remote/invitation.ts';
import type { RemoteMatch } from '../../remote/remote-match.ts';
import { gameNamed } from '../games.ts';
import { linkTo } from '../sharing/link-reach.ts';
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
  const [link] = createResource(async () =>
    addressForFriend(
      linkTo(await invitationPath({ ...props.remote, relay: relay && (await addressForFriend(relay)) })),
    ),
  );
  return (
    <Show when={link()} keyed>
      {(made) => (
        <div class="invitation">
          <QrCode text={made} />
          <div class="stack">
            <LinkField
              label="Let your friend scan the code, or send this link"
              message={`Play ${gameNamed(game)?.title} with me in Skirmish Isles`}
              link={made}
            />
          </div>
        </div>
      )}
    </Show>
  );
}
