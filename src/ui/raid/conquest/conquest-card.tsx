import { A, useNavigate } from '@solidjs/router';
import { type JSX, Match, Show, Switch } from 'solid-js';
import { setUpRaid } from '../../../ecs/raid/options.ts';
import { nextVillage, type Stars, totalOf, VILLAGE_NUMBERS } from '../../../series/raid/conquest-progress.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { matchPath, nameOf } from '../../match/seats.ts';
import { hero } from '../hero-choice.tsx';
import { StarTotal } from '../stars.tsx';
import { createConquest, MAP_PATH, startConquestRaid, waitingRaid } from './conquering.ts';
import { completionInWords, MOST_STARS, villageName } from './conquest-words.ts';

function standingInWords(stars: Stars, waiting?: SavedMatch): string {
  if (waiting) return `Your raid on ${nameOf(waiting.seats[1])} is unfinished.`;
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
  const waiting = (): SavedMatch | undefined => {
    const saved = conquest();
    return saved && waitingRaid(saved);
  };
  const leadsToMap = (): boolean => !isNew() && !waiting();
  const begin = oneAtATime(async () => navigate(await startConquestRaid(1, setUpRaid({ conquest: 1, hero: hero() }))));
  return (
    <section class="panel conquest-card" aria-label="Conquest">
      <div class="poster" />
      <header>
        <h2>Conquest</h2>
        <StarTotal earned={totalOf(stars())} of={MOST_STARS} />
      </header>
      <p>{standingInWords(stars(), waiting())}</p>
      <div class="row fill confirm">
        <Show when={conquest()}>
          <A href={MAP_PATH} class="button" classList={{ main: leadsToMap() }}>
            {leadsToMap() ? 'To the map' : 'Map'}
          </A>
          <Switch>
            <Match when={waiting()}>
              {(raid) => (
                <A href={matchPath(raid())} class="button main">
                  Resume
                </A>
              )}
            </Match>
            <Match when={isNew()}>
              <button type="button" class="button main" onClick={begin}>
                Start Conquest
              </button>
            </Match>
          </Switch>
        </Show>
      </div>
    </section>
  );
}
