import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../ecs/result.ts';
import { type Additions, type Backup, importBackup, readBackupFile } from '../../storage/backup.ts';
import { starCount } from '../../storage/conquest.ts';
import { damagedEntries } from '../../storage/entry.ts';
import { solvedCount } from '../../storage/puzzle-days.ts';
import { Dialog } from '../controls/dialog.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon } from '../controls/icons.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { ProgressDialog } from '../controls/progress-dialog.tsx';
import { Report } from '../controls/report.tsx';
import { counted } from '../controls/words.ts';
import { exportDamaged, exportRecords } from '../shell/exports.ts';
import { isStoragePersistent } from '../shell/persistence.ts';
import { refreshOverview } from '../state/overview.ts';

const NAMES_SHOWN = 8;
const LONG_IMPORT_BYTES = 500_000;

function contentsOf({
  players,
  matches,
  villages,
  voyages,
  conquest,
  puzzles,
  logbooks,
  remote,
  roster,
  arena,
  settings,
  unreadable,
  partial,
}: Backup): string[] {
  const finished = matches.filter(({ record }) => record.outcome).length;
  const names = players.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return [
    `${counted(players.length, 'player')}${names.length > 0 ? `: ${names.join(', ')}` : ''}`,
    `${counted(finished, 'finished match', 'finished matches')}, and ${matches.length - finished} unfinished`,
    counted(villages.length, 'village'),
    counted(voyages.length, 'voyage'),
    conquest &&
      counted(
        conquest.reduce((total, { stars }) => total + starCount(stars), 0),
        'Conquest star',
      ),
    puzzles &&
      counted(
        puzzles.reduce((total, saved) => total + solvedCount(saved), 0),
        'solved puzzle',
      ),
    logbooks && counted(logbooks.length, 'logbook'),
    remote && `${counted(remote.length, 'match', 'matches')} with friends on other devices`,
    roster && `A roster of ${counted(roster.monsters.length, 'monster')}`,
    arena && 'Arena teams',
    settings && 'Settings',
    partial ? 'It is partial: it was made while storage could not be read' : undefined,
    unreadable ? `${counted(unreadable, 'entry', 'entries')} that cannot be read, and will be left out` : undefined,
  ].filter((line) => line !== undefined);
}

function describeAdditions({ players, matches, villages, voyages, stars, puzzles, remote }: Additions): string {
  return [
    `Imported ${counted(players, 'new player')}, ${counted(matches, 'match', 'matches')}, ${counted(villages, 'village')} and ${counted(voyages, 'voyage')}.`,
    stars && `Conquest gained ${counted(stars, 'star')}.`,
    puzzles && `The calendar gained ${counted(puzzles, 'solved puzzle')}.`,
    remote && `It also brought ${counted(remote, 'match', 'matches')} with friends on other devices.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function BackupPanel(): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  const [offered, setOffered] = createSignal<Backup>();
  const [damaged] = createResource(async () => Object.keys(await damagedEntries()).length);
  const [work, setWork] = createSignal<{ title: string; share?: number }>();
  let isLong = false;
  /** A long job holds the page up, so its dialog is painted first. */
  async function withProgress<T>(title: string, job: () => Promise<T>): Promise<T> {
    if (isLong) {
      setWork({ title });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    return job().finally(() => setWork());
  }
  const showShare = (share: number): unknown => setWork((shown) => shown && { ...shown, share });

  const offer = async (file: File): Promise<void> => {
    isLong = file.size > LONG_IMPORT_BYTES;
    const backup = await withProgress('Reading the backup…', () => readBackupFile(file));
    setReport(backup.ok ? undefined : backup);
    setOffered(backup.ok ? backup.value : undefined);
  };
  const merge = oneAtATime(async (backup: Backup): Promise<void> => {
    setOffered();
    const added = await withProgress('Merging…', () => importBackup(backup, showShare));
    await refreshOverview();
    setReport(accept(describeAdditions(added)));
  });
  return (
    <section class="panel stack">
      <h2>Backup</h2>
      <p>Your records are on this device alone. Export them as one file, to keep a copy or to move to a new phone.</p>
      <p class="hint">
        {isStoragePersistent()
          ? 'This browser has promised to keep the game’s storage.'
          : 'This browser has not promised to keep the game’s storage, and may clear it. Install the game, or export now and then.'}
      </p>
      <div class="row fill">
        <button type="button" class="button" onClick={exportRecords}>
          <Icon svg={downloadSimpleIcon} />
          Export
        </button>
        <FileButton onFile={offer}>Import</FileButton>
      </div>
      <Report of={report()} />
      <Show when={damaged()}>
        {(count) => (
          <button type="button" class="button" onClick={exportDamaged}>
            Download {counted(count(), 'damaged entry', 'damaged entries')}
          </button>
        )}
      </Show>
      <Show when={work()}>
        {(shown) => <ProgressDialog title={shown().title} share={shown().share} onClose={() => setWork()} />}
      </Show>
      <Show when={offered()} keyed>
        {(backup) => (
          <Dialog title="This backup holds" onClose={() => setOffered()}>
            <ul>
              <For each={contentsOf(backup)}>{(line) => <li>{line}</li>}</For>
            </ul>
            <p class="hint">
              Merging replaces nothing, and counts wins and losses afresh from the matches and voyages. Each village of
              Conquest keeps its best stars. A roster, Arena teams and settings are taken only where this device has
              none.
            </p>
            <button type="button" class="button main" onClick={() => merge(backup)}>
              Merge
            </button>
          </Dialog>
        )}
      </Show>
    </section>
  );
}
