import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { type Roster, readRosterFile } from '../../ecs/duel/roster.ts';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { forgetOwnRoster, loadRoster, storeOwnRoster } from '../../storage/roster.ts';
import { downloadJson } from '../controls/download.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { counted } from '../controls/words.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { MonsterCard } from './monster-card.tsx';

export default function RosterScreen(): JSX.Element {
  const [inUse, { refetch }] = createResource(loadRoster);
  const [report, setReport] = createSignal<Result<string>>();
  /** The player's own roster that was last put out of use. The game may hold its only copy. */
  const [replaced, setReplaced] = createSignal<Roster>();
  followOtherTabs(/^roster$/, refetch);
  const replaceWith = async (own: Roster | undefined, message: string): Promise<void> => {
    const before = await loadRoster();
    await (own ? storeOwnRoster(own) : forgetOwnRoster());
    await refetch();
    setReplaced(before.isOwn ? before.roster : undefined);
    setReport(accept(message));
  };
  const load = async (file: File): Promise<void> => {
    const roster = await readRosterFile(file);
    if (!roster.ok) {
      setReport(refuse(`${roster.reason} The roster in use has not changed.`));
      return;
    }
    await replaceWith(
      roster.value,
      `Loaded ${counted(roster.value.monsters.length, 'monster')}. New battles use them.`,
    );
  };
  const restore = (): Promise<void> => replaceWith(undefined, 'The built-in monsters are back.');
  const undo = (): Promise<void> => replaceWith(replaced(), 'Your earlier roster is back.');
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
              <Show when={replaced()}>
                <button type="button" class="button" onClick={undo}>
                  Undo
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
