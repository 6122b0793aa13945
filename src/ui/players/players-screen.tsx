import { createSignal, For, type JSX, Show } from 'solid-js';
import { addPlayer } from '../../storage/add-player.ts';
import { removePlayer, renamePlayer } from '../../storage/edit-players.ts';
import { choosePlayer, type Player } from '../../storage/players.ts';
import { Choice } from '../controls/choice.tsx';
import { ConfirmDialog } from '../controls/confirm-dialog.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { IconButton } from '../controls/icon.tsx';
import { pencilSimpleIcon, trashIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { currentPlayer, currentPlayerId, players, refreshOverview } from '../state/overview.ts';
import { BackupPanel } from './backup-panel.tsx';
import { NameForm } from './name-form.tsx';

async function playAs(id: string | null): Promise<void> {
  await choosePlayer(id);
  await refreshOverview();
}

export default function PlayersScreen(): JSX.Element {
  const [renaming, setRenaming] = createSignal<Player>();
  const [removing, setRemoving] = createSignal<Player>();
  const finish = (): void => {
    setRenaming();
    setRemoving();
    refreshOverview();
  };
  return (
    <Screen title="Players">
      <div class="sheet">
        <div class="columns">
          <section class="panel stack">
            <Choice<string | null>
              legend="Playing as"
              options={[...players().map(({ id, name }) => [id, name] as const), [null, 'Guest']]}
              value={currentPlayerId()}
              onChange={playAs}
            />
            <NameForm
              label="New player"
              action="Add"
              submit={addPlayer}
              onDone={({ id }) => playAs(currentPlayer()?.id ?? id)}
            />
            <Show when={!currentPlayer()}>
              <p class="hint">What Guest has played alone goes to the next name that is added here.</p>
            </Show>
            <ul class="player-list">
              <For each={players()} fallback={<li>Add a player to keep a record. Guests have none.</li>}>
                {(player) => (
                  <li>
                    <b>{player.name}</b>
                    <IconButton
                      svg={pencilSimpleIcon}
                      label={`Rename ${player.name}`}
                      onClick={() => setRenaming(player)}
                    />
                    <IconButton svg={trashIcon} label={`Remove ${player.name}`} onClick={() => setRemoving(player)} />
                  </li>
                )}
              </For>
            </ul>
          </section>
          <BackupPanel />
        </div>
      </div>
      <Show when={renaming()} keyed>
        {({ id, name }) => (
          <Dialog title={`Rename ${name}`} onClose={finish}>
            <NameForm label="New name" action="Rename" submit={(typed) => renamePlayer(id, typed)} onDone={finish} />
          </Dialog>
        )}
      </Show>
      <Show when={removing()} keyed>
        {({ id, name }) => (
          <ConfirmDialog
            title={`Remove ${name}?`}
            no="Keep"
            yes="Yes, remove"
            onYes={() => removePlayer(id).then(finish)}
            onClose={finish}
          >
            Their record, logbook, stars and puzzles go for good. Their matches and villages stay, as a Guest’s.
          </ConfirmDialog>
        )}
      </Show>
    </Screen>
  );
}
