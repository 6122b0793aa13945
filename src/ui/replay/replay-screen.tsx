import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import { loadMatch } from '../../storage/matches.ts';
import { matchPath, seatNames } from '../match/seats.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { Viewer } from './viewer.tsx';

export default function ReplayScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ id: string }>();
  const [found] = createResource(
    () => params.id,
    async (id) => ({ saved: await loadMatch(id) }),
  );
  return (
    <Show when={found()} keyed>
      {({ saved }) =>
        saved?.record.outcome ? (
          <Viewer
            record={saved.record}
            names={seatNames(saved.seats)}
            onBack={() =>
              navigate(saved.voyage ? `/voyage/${saved.voyage}` : `/records?game=${saved.record.game}`, {
                replace: true,
              })
            }
            onResult={() => navigate(matchPath(saved))}
          />
        ) : (
          <Unplayable reason="There is no such finished match on this device." />
        )
      }
    </Show>
  );
}
