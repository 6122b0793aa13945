import { type JSX, Show } from 'solid-js';
import { totalOf } from '../../../series/raid/conquest-progress.ts';
import { Icon } from '../../controls/icon.tsx';
import { trophyIcon } from '../../controls/icons.ts';
import { Screen } from '../../controls/screen.tsx';
import { type Guide, GuideButton } from '../../match/guide.tsx';
import { StarTotal } from '../stars.tsx';
import { createConquest } from './conquering.ts';
import { completionInWords, MOST_STARS } from './conquest-words.ts';
import { WORLD_KEYS, WorldMap } from './world-map.tsx';

const MAP_GUIDE: Guide = {
  pages: [
    {
      title: 'Conquest',
      Body: () => (
        <>
          <p>
            Each village has three stars: for <b>half its buildings</b>, for <b>its aim</b>, which is usually the town
            hall, and for <b>everything</b>. Your best raid is the one that counts.
          </p>
          <p>One star opens the next village. Your total opens the next land.</p>
          <p>Every village has a weakness. Look for it before you land, and read the hint.</p>
        </>
      ),
    },
  ],
  keys: WORLD_KEYS,
};

export default function MapScreen(): JSX.Element {
  const conquest = createConquest();
  const tools = [
    <StarTotal earned={totalOf(conquest()?.stars ?? [])} of={MOST_STARS} />,
    <GuideButton guide={MAP_GUIDE} />,
  ];
  return (
    <Screen title="Conquest" parent="/raid" tools={tools} leavesFocus>
      <Show when={conquest()}>
        {(saved) => (
          <>
            <Show when={completionInWords(saved().stars)}>
              {(words) => (
                <p class="conquest-done">
                  <Icon svg={trophyIcon} /> {words()}
                </p>
              )}
            </Show>
            <WorldMap stars={saved().stars} owner={saved().owner} />
          </>
        )}
      </Show>
    </Screen>
  );
}
