import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import { MOVE_ROUTE } from '../../ecs/link.ts';
import { remotePath } from '../match/seats.ts';
import { takeMoveLink } from './move-link.ts';
import { UnusableLink } from './unusable-link.tsx';

/** Opens a move's link, and goes on to its match. */
export default function MoveScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ link: string }>();
  const [problem] = createResource(
    () => params.link,
    async (link) => {
      const taken = await takeMoveLink(MOVE_ROUTE + link);
      if (!taken.ok) return taken.reason;
      navigate(remotePath(taken.value), { replace: true });
      return undefined;
    },
  );
  return (
    <Show when={problem()}>{(reason) => <UnusableLink title="This move cannot be played" reason={reason()} />}</Show>
  );
}
