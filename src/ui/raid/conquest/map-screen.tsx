import { A } from '@solidjs/router';
import { For, type JSX } from 'solid-js';
import { openVillages } from '../../../series/raid/conquest-progress.ts';
import { Screen } from '../../controls/screen.tsx';
import { campPath, createConquest } from './conquering.ts';
import { villageName } from './conquest-words.ts';

export default function MapScreen(): JSX.Element {
  const conquest = createConquest();
  return (
    <Screen title="Conquest" parent="/raid">
      <For each={openVillages(conquest()?.stars ?? [])}>
        {(village) => (
          <A href={campPath(village)} class="button">
            {village}. {villageName(village)}
          </A>
        )}
      </For>
    </Screen>
  );
}
