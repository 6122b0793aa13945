import './voyage.css';
import { useNavigate, useParams } from '@solidjs/router';
import { type Component, createResource, type JSX, onCleanup, Show, untrack } from 'solid-js';
import { readState } from '../../series/voyage/read-state.ts';
import type { Step } from '../../series/voyage/state.ts';
import { after } from '../../series/voyage/voyage.ts';
import { loadVoyage, type SavedVoyage, setVoyageAside } from '../../storage/voyages.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { notify } from '../shell/notices.tsx';
import { setTheme } from '../state/music.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { refreshOverview } from '../state/overview.ts';
import { ChartScreen, livePath, needsBriefing } from './chart-screen.tsx';
import { OptionsScreen } from './options-screen.tsx';
import { Pit, PitFight } from './pit.tsx';
import { catchUp, saveStep } from './save-voyage.ts';
import type { StepProps } from './step-props.ts';
import { Summary } from './summary.tsx';
import { themeOfVoyage } from './voyage-theme.ts';

const SCREENS: Record<Step['kind'], Component<StepProps>> = {
  muster: OptionsScreen,
  hero: OptionsScreen,
  spoils: OptionsScreen,
  event: OptionsScreen,
  cove: OptionsScreen,
  harbour: OptionsScreen,
  sail: ChartScreen,
  duel: ChartScreen,
  fleet: ChartScreen,
  raid: ChartScreen,
  pit: Pit,
  arena: PitFight,
  over: Summary,
};

async function openVoyage(id: string): Promise<{ saved: SavedVoyage | undefined }> {
  const saved = await loadVoyage(id);
  const voyage = readState(saved?.state);
  return { saved: saved && voyage.ok ? await catchUp(saved, voyage.value) : saved };
}

/** Shows the step that the stored voyage is at. */
export default function VoyageScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ id: string }>();
  const [found, { mutate, refetch }] = createResource(() => params.id, openVoyage);
  let isClosed = false;
  onCleanup(() => {
    isClosed = true;
  });
  const sayOvertaken = (): void =>
    notify({
      topic: 'overtaken',
      message: 'This voyage went on in another tab, so this one has caught up.',
      isBrief: true,
    });
  followOtherTabs(/^voyaged?:/, async () => {
    const stored = await loadVoyage(params.id);
    if (!stored || stored.steps <= (found()?.saved?.steps ?? stored.steps)) return;
    sayOvertaken();
    refetch();
  });

  function show(saved: SavedVoyage | undefined): JSX.Element {
    if (!saved) return <Unplayable noun="voyage" reason="There is no such voyage on this device." />;
    const checked = readState(saved.state);
    if (!checked.ok) {
      return (
        <Unplayable noun="voyage" reason={checked.reason}>
          <Show when={!saved.result}>
            <button type="button" class="button" onClick={() => setVoyageAside(saved).then(() => navigate('/'))}>
              Take it off Continue
            </button>
          </Show>
        </Unplayable>
      );
    }
    if (saved.result) refreshOverview();
    setTheme(themeOfVoyage(checked.value));
    const act: StepProps['act'] = oneAtATime(async (action, whileSaving) => {
      const voyage = after(checked.value, action);
      const [stored] = await Promise.all([saveStep(saved, voyage), whileSaving]);
      if (isClosed) return;
      if (stored.state !== voyage) {
        sayOvertaken();
        await refetch();
      } else if (stored.live && !needsBriefing(voyage)) navigate(livePath(stored, voyage), { replace: true });
      else mutate({ saved: stored });
    });
    const Step = SCREENS[checked.value.step.kind];
    return <Step saved={saved} voyage={checked.value} act={act} />;
  }

  return (
    <Show when={found()} keyed>
      {({ saved }) => untrack(() => show(saved))}
    </Show>
  );
}
