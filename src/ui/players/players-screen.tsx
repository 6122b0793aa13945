import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../ecs/result.ts';
import { importBackup, readBackupFile } from '../../storage/backup.ts';
import { damagedEntries } from '../../storage/entry.ts';
import { choosePlayer } from '../../storage/players.ts';
import { Choice } from '../controls/choice.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { counted } from '../controls/words.ts';
import { GAMES } from '../home/games.ts';
import { exportDamaged, exportRecords } from '../shell/exports.ts';
import { currentPlayer, players, refreshOverview } from '../state/overview.ts';
import { NameForm } from './name-form.tsx';
import { TallyLine } from './tally-line.tsx';

async function playAs(id: string | null): Promise<void> {
  await choosePlayer(id);
  await refreshOverview();
}

async function importRecords(file: File): Promise<Result<string>> {
  const backup = await readBackupFile(file);
  if (!backup.ok) return backup;
  const added = await importBackup(backup.value);
  await refreshOverview();
  return accept(
    `Imported ${counted(added.players, 'new player')} and ${counted(added.matches, 'new match', 'new matches')}. Wins and losses were counted afresh from the matches.`,
  );
}

function RecordFiles(): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  const [damaged] = createResource(async () => Object.keys(await damagedEntries()).length);
  return (
    <section class="panel stack">
      <h2>Keep your records safe</h2>
      <p>
        Records stay on this device. Export them to keep a copy or to move them. Importing adds to what is here, and
        never counts a match twice.
      </p>
      <div class="row fill">
        <button type="button" class="button" onClick={exportRecords}>
          <Icon svg={downloadSimpleIcon} />
          Export
        </button>
        <FileButton onFile={async (file) => setReport(await importRecords(file))}>Import</FileButton>
      </div>
      <Report of={report()} />
      <Show when={damaged()}>
        {(count) => (
          <button type="button" class="button" onClick={exportDamaged}>
            Download {counted(count(), 'damaged entry', 'damaged entries')}
          </button>
        )}
      </Show>
    </section>
  );
}

export default function PlayersScreen(): JSX.Element {
  return (
    <Screen title="Players">
      <div class="sheet">
        <div class="columns">
          <section class="panel stack">
            <Choice<string | null>
              legend="Playing as"
              options={[...players().map(({ id, name }) => [id, name] as const), [null, 'Guest']]}
              value={currentPlayer()?.id ?? null}
              onChange={playAs}
            />
            <NameForm label="New player" action="Add" onAdded={({ id }) => playAs(currentPlayer()?.id ?? id)} />
            <h2>Records</h2>
            <ul class="player-records">
              <For each={players()} fallback={<li>Add a player to keep a record. Guests have none.</li>}>
                {(player) => (
                  <li>
                    <h3>{player.name}</h3>
                    <For each={GAMES.filter(({ hasRecord }) => hasRecord)}>
                      {(game) => (
                        <p>
                          {game.title} <TallyLine player={player} game={game.name} />
                        </p>
                      )}
                    </For>
                  </li>
                )}
              </For>
            </ul>
          </section>
          <RecordFiles />
        </div>
      </div>
    </Screen>
  );
}
