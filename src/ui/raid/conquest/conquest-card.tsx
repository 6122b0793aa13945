import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { setUpRaid } from '../../../ecs/raid/options.ts';
import { nextVillage, type Stars, totalOf, VILLAGE_NUMBERS } from '../../../series/raid/conquest-progress.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { hero } from '../hero-choice.tsx';
import { StarTotal } from '../stars.tsx';
import { createConquest, MAP_PATH, startConquestRaid } from './conquering.ts';
import { completionInWords, MOST_STARS, villageName } from './conquest-words.ts';

function standingInWords(stars: Stars): string {
  const next = nextVillage(stars);
  if (totalOf(stars) === 0) return `Storm ${VILLAGE_NUMBERS.length} villages, across three lands.`;
  return completionInWords(stars) ?? `Next: ${villageName(Number(next))}.`;
}

/** Conquest, in Raid's lobby. A player who has never raided there goes straight into the first village. */
export function ConquestCard(): JSX.Element {
  const navigate = useNavigate();
  const conquest = createConquest();
  const stars = (): Stars => conquest()?.stars ?? [];
  const isNew = (): boolean => totalOf(stars()) === 0 && !conquest()?.lastArmyAt(1);
  const begin = oneAtATime(async () => navigate(await startConquestRaid(1, setUpRaid({ conquest: 1, hero: hero() }))));
  return (
    <section class="panel conquest-card" aria-label="Conquest">
      <div class="poster" />
      <header>
        <h2>Conquest</h2>
        <StarTotal earned={totalOf(stars())} of={MOST_STARS} />
      </header>
      <p>{standingInWords(stars())}</p>
      <div class="row fill confirm">
        <Show when={conquest()}>
          <A href={MAP_PATH} class="button" classList={{ main: !isNew() }}>
            {isNew() ? 'Map' : 'To the map'}
          </A>
          <Show when={isNew()}>
            <button type="button" class="button main" onClick={begin}>
              Start Conquest
            </button>
          </Show>
        </Show>
      </div>
    </section>
  );
}
