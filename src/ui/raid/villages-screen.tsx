import { useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import type { Village } from '../../ecs/raid/village.ts';
import { loadVillages, type SavedVillage } from '../../storage/villages.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { currentPlayer, currentPlayerId } from '../state/overview.ts';
import { OwnVillageEditor } from './editor/own-village-editor.tsx';
import { startSiege } from './raiding.ts';
import { VillageList } from './village-list.tsx';

/** The current player's villages. With `?edit=` and one's id, its editor. */
export default function VillagesScreen(): JSX.Element {
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams<{ edit: string }>();
  const owner = currentPlayerId();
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
