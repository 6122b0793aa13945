import { useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { readVillage } from '../../ecs/raid/read-village.ts';
import { MAX_NAME_LENGTH, type Village } from '../../ecs/raid/village.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { loadVillages, removeVillage, type SavedVillage } from '../../storage/villages.ts';
import { Dialog } from '../controls/dialog.tsx';
import { downloadJson } from '../controls/download.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { useLeave } from '../navigation/back.ts';
import { ShareDialog } from '../sharing/share-button.tsx';
import { currentPlayer } from '../state/overview.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { hero } from './hero-choice.tsx';
import { openVillage } from './open-village.ts';
import { startSiege } from './raiding.ts';
import { DeleteVillageDialog } from './village-dialogs.tsx';
import { VillageEditor } from './village-editor.tsx';
import { VillageList } from './village-list.tsx';
import { clockTime, starsOf } from './words.ts';

function OwnVillageEditor(props: { saved: SavedVillage }): JSX.Element {
  const leave = useLeave('/raid/villages');
  const navigate = useNavigate();
  const { village, change } = openVillage(props.saved);
  const [shown, setShown] = createSignal<'more' | 'send' | 'delete'>();
  const trial = createWorkerClient('trial');

  const actions = (report: (result: Result<string>) => void): JSX.Element => {
    const ifSound = (act: (sound: Village) => unknown) => (): void => {
      const checked = readVillage(village());
      setShown();
      if (checked.ok) act(checked.value);
      else report(checked);
    };
    const raid = ifSound(oneAtATime(async (sound) => navigate(await startSiege(sound, { countsAs: 'nothing' }))));
    const tryOut = ifSound(async (sound) => {
      report(accept('The computer is raiding…'));
      const { stars, destruction, ticks } = await trial({ hero: hero(), village: sound });
      report(accept(`The computer took ${starsOf(stars)}: ${destruction}% in ${clockTime(ticks)}.`));
    });
    return (
      <>
        <button type="button" class="button" onClick={() => setShown('more')}>
          More
        </button>
        <button type="button" class="button main" onClick={raid}>
          Test raid
        </button>
        <Show when={shown() === 'more'}>
          <Dialog title="This village" onClose={() => setShown()}>
            <label class="field">
              Name
              <input
                value={village().name}
                maxlength={MAX_NAME_LENGTH}
                onInput={({ target }) => target.value.trim() && change({ ...village(), name: target.value })}
              />
            </label>
            <button type="button" class="button" onClick={tryOut}>
              Let the computer raid it
            </button>
            <button type="button" class="button" onClick={ifSound((sound) => downloadJson('village', sound))}>
              Export
            </button>
            <button type="button" class="button" onClick={() => setShown('send')}>
              Send to a friend
            </button>
            <button type="button" class="button danger" onClick={() => setShown('delete')}>
              Delete
            </button>
          </Dialog>
        </Show>
        <Show when={shown() === 'send'}>
          <ShareDialog noun="village" contents={async () => readVillage(village())} onClose={() => setShown()} />
        </Show>
        <Show when={shown() === 'delete'}>
          <DeleteVillageDialog
            name={village().name}
            onDelete={() => removeVillage(props.saved.id).then(leave)}
            onClose={() => setShown()}
          />
        </Show>
      </>
    );
  };
  return (
    <VillageEditor village={village()} onChange={change}>
      {actions}
    </VillageEditor>
  );
}

/** The current player's villages. With `?edit=` and one's id, its editor. */
export default function VillagesScreen(): JSX.Element {
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams<{ edit: string }>();
  const owner = currentPlayer()?.id ?? null;
  const raid = oneAtATime(async (village: Village) => navigate(await startSiege(village)));
  const [loaded, { refetch }] = createResource(
    () => search.edit ?? '',
    async (id) => {
      const villages = (await loadVillages()).filter((saved) => saved.owner === owner);
      return { villages, open: villages.find((saved) => saved.id === id && !saved.secretOf) };
    },
  );
  return (
    <Show
      when={loaded()?.open?.id}
      keyed
      fallback={
        <Screen title="Villages" parent="/raid">
          <VillageList
            villages={loaded()?.villages ?? []}
            owner={owner}
            builder={currentPlayer()?.name ?? 'Guest'}
            onChange={refetch}
            onRaid={raid}
            onOpen={({ id }) => setSearch({ edit: id })}
          />
        </Screen>
      }
    >
      {(_) => <OwnVillageEditor saved={loaded()?.open as SavedVillage} />}
    </Show>
  );
}
