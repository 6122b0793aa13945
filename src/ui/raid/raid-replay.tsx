import './raid-replay.css';
import { createEffect, type JSX, on } from 'solid-js';
import { breachesIn } from '../../ecs/raid/breaches.ts';
import { BEAT, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import { type Raid, raid } from '../../ecs/raid/raid.ts';
import type { ReplayAdapter, ReplayScreenProps } from '../replay/replay-player.ts';
import { BuildersReport } from './builders-report.tsx';
import { createMap } from './map.tsx';
import { villageContents } from './village-contents.ts';
import { clockTime, scoreInWords } from './words.ts';

function ReplayScreen(props: ReplayScreenProps<Raid>): JSX.Element {
  const { view, pace, presentWith } = props.display;
  const { scene, elements } = createMap(pace, {}, view().monsters);
  const { rules, conquest } = props.record.setup;
  const marksBreaches = rules === 'siege' && !conquest;
  createEffect(() =>
    scene.show(villageContents(view(), { breaches: marksBreaches ? breachesIn(view().structures) : [] })),
  );
  createEffect(on(props.jumps, () => scene.stage.rebuild(), { defer: true }));
  presentWith(async (event) => scene.showEvents([event]));
  return (
    <main class="screen replay">
      {props.bar}
      <div class="watching">
        <div class="map watched">
          {elements}
          <p class="score">
            <span role="timer">{clockTime(view().ticks)}</span> {scoreInWords(view())}
          </p>
        </div>
        {marksBreaches && <BuildersReport record={props.record} />}
      </div>
      {props.controls}
    </main>
  );
}

export const replayAdapter: ReplayAdapter<Raid> = {
  game: raid,
  realTime: { ticksASecond: TICKS_A_SECOND, ticksAStep: BEAT },
  describeEnd: (view) => (view.rules === 'siege' ? scoreInWords(view) : undefined),
  ReplayScreen,
};
