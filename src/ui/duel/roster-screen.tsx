import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { readRosterFile } from '../../ecs/duel/roster.ts';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { forgetOwnRoster, loadRoster, storeOwnRoster } from '../../storage/roster.ts';
import { downloadJson } from '../controls/download.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { counted } from '../controls/words.ts';
import { MonsterCard } from './monster-card.tsx';

export default function RosterScreen(): JSX.Element {
  const [inUse, { refetch }] = createResource(loadRoster);
  const [report, setReport] = createSignal<Result<string>>();
  const load = async (file: File): Promise<void> => {
    const roster = await readRosterFile(file);
    if (!roster.ok) {
      setReport(refuse(`${roster.reason} The roster in use has not changed.`));
      return;
    }
    await storeOwnRoster(roster.value);
    await refetch();
    setReport(accept(`Loaded ${counted(roster.value.monsters.length, 'monster')}. New battles use them.`));
  };
  const restore = async (): Promise<void> => {
    await forgetOwnRoster();
    await refetch();
    setReport(accept('The built-in monsters are back.'));
  };
  return (
    <Screen title="Monsters" parent="/duel">
      <div class="sheet">
        <div class="team-cards">
          <section class="panel stack roster-files">
            <h2>{inUse()?.isOwn ? 'Your own roster' : 'The built-in roster'}</h2>
            <p>Invent your own monsters: download the roster, change it in any text editor, and load it here.</p>
            <div class="row">
              <button type="button" class="button" onClick={() => downloadJson('roster', inUse()?.roster)}>
                <Icon svg={downloadSimpleIcon} />
                Download
              </button>
              <FileButton onFile={load}>Load</FileButton>
              <Show when={inUse()?.isOwn}>
                <button type="button" class="button" onClick={restore}>
                  Use the built-in roster
                </button>
              </Show>
            </div>
            <Report of={report()} />
          </section>
          <For each={inUse()?.roster.monsters}>{(species) => <MonsterCard species={species} />}</For>
        </div>
      </div>
    </Screen>
  );
}
