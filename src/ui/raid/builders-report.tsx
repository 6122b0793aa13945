import { A } from '@solidjs/router';
import { createResource, type JSX, Show } from 'solid-js';
import { breachesIn } from '../../ecs/raid/breaches.ts';
import { type Raid, raid } from '../../ecs/raid/raid.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import { resume } from '../../ecs/replay.ts';
import { orThrow } from '../../ecs/result.ts';
import { findOwnVillage } from '../../storage/villages.ts';
import { currentPlayerId } from '../state/overview.ts';
import { breachesInWords, createLastBreaches } from './last-breaches.ts';

/** Under the replay of a raid on the player's own village: how its walls held, and the way to its editor. */
export function BuildersReport(props: { record: MatchRecord<Raid> }): JSX.Element {
  const [own] = createResource(() => findOwnVillage(props.record.setup.village, currentPlayerId()));
  return (
    <Show when={own()?.id} keyed>
      {(id) => {
        const [breaches, setBreaches] = createLastBreaches(id);
        setBreaches(breachesIn(orThrow(resume(raid, props.record)).view(1).structures));
        return (
          <p class="builders-report">
            {breachesInWords(breaches())}
            <A href={`/raid/villages?edit=${id}`} class="button">
              {breaches().length > 0 ? 'See where' : 'Edit it'}
            </A>
          </p>
        );
      }}
    </Show>
  );
}
