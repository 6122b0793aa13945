import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import { loadWithPurpose, PurposeContext } from '../match/purpose.ts';
import { matchPath, seatNames } from '../match/seats.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { Viewer } from './viewer.tsx';

export default function ReplayScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ id: string }>();
  const [found] = createResource(
    () => params.id,
    async (id) => ({ match: await loadWithPurpose(id) }),
  );
  return (
    <Show when={found()} keyed>
      {({ match }) =>
        match?.saved.record.outcome ? (
          <PurposeContext.Provider value={match.purpose}>
            <Viewer
              record={match.saved.record}
              names={seatNames(match.saved.seats)}
              parent={match.purpose.exit}
              onResult={() => navigate(matchPath(match.saved))}
            />
          </PurposeContext.Provider>
        ) : (
          <Unplayable reason="There is no such finished match on this device." />
        )
      }
    </Show>
  );
}
