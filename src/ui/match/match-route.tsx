import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show, untrack } from 'solid-js';
import type { Game, GameTypes } from '../../ecs/game.ts';
import { resume } from '../../ecs/replay.ts';
import { loadMatch, type SavedMatch, setMatchAside } from '../../storage/matches.ts';
import { downloadJson } from '../controls/download.ts';
import { Screen } from '../controls/screen.tsx';
import { notify } from '../shell/notices.tsx';
import { refreshOverview } from '../state/overview.ts';
import type { OpenMatch } from './keeper.ts';
import { seatNames } from './seats.ts';

function Unplayable(props: { reason: string; saved?: SavedMatch }): JSX.Element {
  const navigate = useNavigate();
  const storedResult = ({ seats, record: { outcome } }: SavedMatch): string => {
    if (!outcome) return 'It was not finished.';
    return outcome.winner === null ? 'It was a draw.' : `${seatNames(seats)[outcome.winner]} won it.`;
  };
  return (
    <Screen title="This match cannot be played">
      <div class="sheet">
        <div class="panel stack">
          <p class="problem">{props.reason}</p>
          <Show when={props.saved}>
            {(saved) => (
              <>
                <p>{storedResult(saved())} Its record has been kept as it is.</p>
                <button
                  type="button"
                  class="button"
                  onClick={() => downloadJson(`match-${saved().id}`, saved().record)}
                >
                  Download the record
                </button>
                <Show when={!saved().record.outcome}>
                  <button type="button" class="button" onClick={() => setMatchAside(saved()).then(() => navigate('/'))}>
                    Take it off Continue
                  </button>
                </Show>
              </>
            )}
          </Show>
        </div>
      </div>
    </Screen>
  );
}

interface MatchRouteProps<T extends GameTypes> {
  game: Game<T>;
  children: (open: OpenMatch<T>) => JSX.Element;
}

/** Opens the stored match that the address names, by playing its record again. */
export function MatchRoute<T extends GameTypes>(props: MatchRouteProps<T>): JSX.Element {
  const params = useParams<{ id: string }>();
  const [found, { mutate }] = createResource(
    () => params.id,
    async (id) => ({ saved: await loadMatch(id) }),
  );
  const onOvertaken = async (newer: SavedMatch): Promise<void> => {
    notify({
      topic: 'overtaken',
      message: 'This match was played on in another tab, so this one has caught up.',
      isBrief: true,
    });
    await refreshOverview();
    mutate({ saved: newer });
  };
  const open = (saved: SavedMatch | undefined): JSX.Element => {
    if (!saved) return <Unplayable reason="There is no such match on this device." />;
    const events: T['event'][] = [];
    const match = resume(props.game, saved.record, (heard) => events.push(...heard));
    if (!match.ok) return <Unplayable reason={match.reason} saved={saved} />;
    return props.children({ saved, match: match.value, events, onOvertaken });
  };
  return (
    <Show when={found()} keyed>
      {({ saved }) => untrack(() => open(saved))}
    </Show>
  );
}
