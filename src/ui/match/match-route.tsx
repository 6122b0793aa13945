import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Show, untrack } from 'solid-js';
import type { Game, GameTypes } from '../../ecs/game.ts';
import { setMatchAside } from '../../storage/matches.ts';
import type { Overtaking } from '../../storage/save-match.ts';
import { resumeSnapshot } from '../../storage/snapshot.ts';
import { notify } from '../shell/notices.tsx';
import { setTheme } from '../state/music.ts';
import { refreshOverview } from '../state/overview.ts';
import type { OpenMatch } from './autosaver.ts';
import { loadWithPurpose, type MatchPurpose, type MatchWithPurpose, PurposeContext, themeOfMatch } from './purpose.ts';
import { seatNames } from './seats.ts';
import { Unplayable } from './unplayable.tsx';

interface MatchRouteProps<T extends GameTypes> {
  game: Game<T>;
  children: (open: OpenMatch<T>) => JSX.Element;
}

/** Opens the stored match that the address names, by playing its record again, and hands its screens its purpose. */
export function MatchRoute<T extends GameTypes>(props: MatchRouteProps<T>): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ id: string }>();
  const [found, { mutate }] = createResource(
    () => params.id,
    async (id) => ({ stored: await loadWithPurpose(id) }),
  );
  const catchUp = async (overtaking: Overtaking, purpose: MatchPurpose): Promise<void> => {
    const deed = overtaking.kind === 'dropped' ? 'was ended' : 'was played on';
    notify({
      topic: 'overtaken',
      message: `This match ${deed} in another tab, so this one has caught up.`,
      isBrief: true,
    });
    await refreshOverview();
    if (overtaking.kind === 'dropped') navigate(purpose.exit, { replace: true });
    else mutate({ stored: { saved: overtaking.match, purpose } });
  };
  const open = (stored: MatchWithPurpose | undefined): JSX.Element => {
    if (!stored) return <Unplayable reason="There is no such match on this device." />;
    const { saved, purpose } = stored;
    const onOvertaken = (overtaking: Overtaking): Promise<void> => catchUp(overtaking, purpose);
    const events: T['event'][] = [];
    const match = resumeSnapshot(props.game, saved, (more) => events.push(...more));
    if (match.ok) {
      setTheme(themeOfMatch(saved, purpose));
      return (
        <PurposeContext.Provider value={purpose}>
          {untrack(() =>
            props.children({ saved, match: match.value, events, onOvertaken, alsoStore: purpose.alsoStore }),
          )}
        </PurposeContext.Provider>
      );
    }
    return (
      <Unplayable reason={match.reason} match={{ record: saved.record, names: seatNames(saved.seats) }}>
        <Show when={!saved.record.outcome}>
          <button type="button" class="button" onClick={() => setMatchAside(saved).then(() => navigate('/'))}>
            Take it off Continue
          </button>
        </Show>
      </Unplayable>
    );
  };
  return (
    <Show when={found()} keyed>
      {({ stored }) => untrack(() => open(stored))}
    </Show>
  );
}
