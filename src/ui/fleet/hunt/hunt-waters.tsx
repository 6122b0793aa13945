import { relicSprite } from '../../monsters/looks.tsx';
import './hunt.css';
import { createMemo, For, type JSX, Show } from 'solid-js';
import type { FleetEvent } from '../../../ecs/fleet/firing.ts';
import type { Fleet } from '../../../ecs/fleet/fleet.ts';
import { narrate } from '../../../ecs/fleet/narration.ts';
import { createBrief } from '../../controls/brief.ts';
import { Log } from '../../match/log.tsx';
import type { MatchDisplay } from '../../match/match-display.ts';
import { type createSea, shotPresenter } from '../sea.tsx';
import { type BoardControls, HuntBoard } from './hunt-board.tsx';
import { asHunter, openingEvents } from './hunt-view.ts';
import { Enemies, Hulls } from './ships.tsx';

/** A Hunt's shots follow one another quickly, so each is shown faster than in a battle. */
const SHOT_SPEED = 2.5;
const FLASH_MS = 1800;
/** The pause after a perk acts, at normal speed. */
const PERK_MS = 300;

interface HuntWatersProps {
  display: MatchDisplay<Fleet>;
  sea: ReturnType<typeof createSea>;
  /** Left out in a replay. */
  controls?: BoardControls;
  /** A `ref` for the element around the board. */
  boardRef?: (element: HTMLElement) => void;
  /** Shown over the log. */
  message?: JSX.Element;
  /** Shown beside the player's ships. */
  tools?: JSX.Element;
  isOver?: boolean;
  children: JSX.Element;
}

/** What a live Hunt and its replay share: both fleets, the board, the log, and the animation of each event. */
export function HuntWaters(props: HuntWatersProps): JSX.Element {
  const { names, history, presentWith } = props.display;
  const { scene, element } = props.sea;
  const view = createMemo(() => asHunter(props.display.view()));
  const opening = openingEvents(view().hunt);
  let waters!: HTMLDivElement;

  const flashes = createBrief<number[]>(FLASH_MS);
  const flash = (event: FleetEvent): void => {
    if (event.kind === 'perk') flashes.show([...new Set([...(flashes.value() ?? []), event.perk])]);
  };
  if (view().shots.length === 0) opening.forEach(flash);

  const presentShot = shotPresenter(scene, view, () => {}, SHOT_SPEED);
  presentWith(async (event, land) => {
    if (event.kind === 'perk') {
      flash(event);
      await scene.stage.animate(PERK_MS);
    } else if (event.kind === 'broadside') {
      const gunner = waters.querySelectorAll('.enemies li')[event.ship];
      const target = waters.querySelectorAll('.hulls li')[view().hunt.hulls.findLastIndex((points) => points > 0)];
      await scene.broadside(gunner, target, event.damage, land);
    } else await presentShot(event, land);
  });

  return (
    <div class="waters hunt" classList={{ over: props.isOver }} ref={waters}>
      {element}
      <Enemies view={view()} />
      <section class="board-panel main-board target" ref={(panel) => props.boardRef?.(panel)}>
        <HuntBoard view={view()} scene={scene} controls={props.controls} />
        <div class="perk-flashes" aria-hidden="true">
          <For each={flashes.value()}>
            {(perk) => (
              <p>
                <Show when={view().hunt.perks[perk].icon}>{(icon) => <img src={relicSprite(icon())} alt="" />}</Show>
                {view().hunt.perks[perk].name}
              </p>
            )}
          </For>
        </div>
      </section>
      <div class="news">
        <Log lines={[...opening, ...history()].map((event) => narrate(event, names, view()))} />
        {props.message}
      </div>
      <div class="own-fleet">
        <Show when={view().hunt.isPuzzle} fallback={<Hulls view={view()} />}>
          <p class="goal">
            <b>Sink the fleet without a miss</b>
            Numbers count a line’s ship cells.{' '}
            {view().touching ? 'Ships may touch.' : 'Ships never touch, even at corners.'}
          </p>
        </Show>
        {props.tools}
      </div>
      <div class="side">{props.children}</div>
    </div>
  );
}
