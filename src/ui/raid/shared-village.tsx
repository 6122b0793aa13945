import './camp/camp.css';
import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { setUpRaid } from '../../ecs/raid/options.ts';
import { addVillage } from '../../storage/villages.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import type { SharedItemOf } from '../game-descriptor.ts';
import { currentPlayerId } from '../state/overview.ts';
import { VillagePreview } from './camp/village-preview.tsx';
import { HeroChoice } from './hero-choice.tsx';
import { startSiege } from './raiding.ts';

/** Offers a village that a friend has sent. It is drawn as its raider sees it, without its traps. */
export default function SharedVillage(props: { item: SharedItemOf<'village'> }): JSX.Element {
  const navigate = useNavigate();
  const { village } = props.item;
  const keep = oneAtATime(() =>
    addVillage(village, currentPlayerId(), 'friend').then(() => navigate('/raid/villages', { replace: true })),
  );
  const raid = oneAtATime(async () => navigate(await startSiege(village)));
  return (
    <Screen title="A village to raid">
      <div class="camp">
        <div class="scouting">
          <VillagePreview setup={setUpRaid({ village })} />
        </div>
        <div class="panel stack no-camp">
          <h2>{village.name}</h2>
          <HeroChoice />
          <div class="row fill">
            <button type="button" class="button" onClick={keep}>
              Keep it
            </button>
            <button type="button" class="button main" onClick={raid}>
              Raid it
            </button>
          </div>
        </div>
      </div>
    </Screen>
  );
}
