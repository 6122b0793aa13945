import { A, useNavigate, useParams } from '@solidjs/router';
import { createMemo, type JSX, Show, untrack } from 'solid-js';
import { CONQUEST } from '../../../ecs/raid/conquest.ts';
import { setUpRaid } from '../../../ecs/raid/options.ts';
import { lockOf, starsAt, VILLAGE_NUMBERS } from '../../../series/raid/conquest-progress.ts';
import { Icon } from '../../controls/icon.tsx';
import { flagIcon, lightbulbIcon } from '../../controls/icons.ts';
import { Screen } from '../../controls/screen.tsx';
import { matchPath, nameOf } from '../../match/seats.ts';
import { Camp } from '../camp/camp.tsx';
import { VillagePreview } from '../camp/village-preview.tsx';
import { type Conquest, createConquest, MAP_PATH, startConquestRaid, termsAt, waitingRaid } from './conquering.ts';
import { lockInWords, villageName } from './conquest-words.ts';

/** A village that is locked can still be looked at. */
function NoCamp(props: { title: string; reason: string; village?: number }): JSX.Element {
  const { village } = props;
  return (
    <Screen title={props.title} parent={MAP_PATH}>
      <div class={village ? 'camp' : 'sheet'}>
        {village && (
          <div class="scouting">
            <VillagePreview setup={setUpRaid({ conquest: village })} />
          </div>
        )}
        <div class="panel stack no-camp">
          <p>{props.reason}</p>
          <A href={MAP_PATH} replace class="button main">
            To the map
          </A>
        </div>
      </div>
    </Screen>
  );
}

function OpenCamp(props: { village: number; conquest: Conquest }): JSX.Element {
  const navigate = useNavigate();
  const { village } = props;
  const { name, hint } = CONQUEST[village - 1];
  return (
    <Camp
      title={`${village}. ${name}`}
      parent={MAP_PATH}
      setup={setUpRaid({ conquest: village })}
      terms={termsAt(props.conquest.stars, village)}
      army={props.conquest.lastArmyAt(village)}
      best={starsAt(props.conquest.stars, village)}
      onStart={async (setup) => navigate(await startConquestRaid(village, setup), { replace: true })}
    >
      <p class="camp-note">
        <Icon svg={lightbulbIcon} />
        <span>{hint}</span>
      </p>
      <Show when={waitingRaid(props.conquest)}>
        {(match) => (
          <p class="camp-note">
            <Icon svg={flagIcon} />
            <span>A new raid replaces your unfinished one on {nameOf(match().seats[1])}.</span>
            <A href={matchPath(match())} replace class="button">
              Resume
            </A>
          </p>
        )}
      </Show>
    </Camp>
  );
}

function VillageScreen(props: { village: number; conquest: Conquest }): JSX.Element {
  return (
    <Show
      when={lockOf(props.conquest.stars, props.village)}
      fallback={<OpenCamp village={props.village} conquest={props.conquest} />}
    >
      {(lock) => (
        <NoCamp
          title={`${villageName(props.village)} is locked`}
          reason={lockInWords(props.conquest.stars, lock())}
          village={props.village}
        />
      )}
    </Show>
  );
}

/** The camp of the village that the address names. */
export default function ConquestCamp(): JSX.Element {
  const params = useParams<{ village: string }>();
  const conquest = createConquest();
  const village = (): number | undefined => VILLAGE_NUMBERS.find((each) => String(each) === params.village);
  // Another village or another player starts the camp afresh. New stars from another tab do not.
  const occasion = createMemo(() => conquest() && `${village()} ${conquest()?.owner}`);
  return (
    <Show
      when={village()}
      fallback={<NoCamp title="No such village" reason={`Conquest’s villages are numbered 1 to ${CONQUEST.length}.`} />}
    >
      {(number) => (
        <Show when={occasion()} keyed>
          {(_) => <VillageScreen village={untrack(number)} conquest={conquest() as Conquest} />}
        </Show>
      )}
    </Show>
  );
}
