import { createEffect, type JSX, on } from 'solid-js';
import { type Raid, raid } from '../../ecs/raid/raid.ts';
import type { StageProps, Theatre } from '../replay/projector.ts';
import { createMap } from './map.tsx';
import { sightOf } from './sight.ts';
import { clockTime, starsOf } from './words.ts';

function Stage(props: StageProps<Raid>): JSX.Element {
  const { view, pace, presentWith } = props.showing;
  const { scene, elements } = createMap(pace, {}, view().monsters);
  createEffect(() => scene.show(sightOf(view(), false)));
  createEffect(on(props.cuts, () => scene.stage.rebuild(), { defer: true }));
  presentWith(async (event) => scene.perform([event]));
  return (
    <main class="screen replay">
      {props.bar}
      <div class="map watched">
        {elements}
        <p class="score">
          <span role="timer">{clockTime(view().ticks)}</span> {starsOf(view().stars)} {view().destruction}%
        </p>
      </div>
      {props.controls}
    </main>
  );
}

export const theatre: Theatre<Raid> = { game: raid, Stage };
