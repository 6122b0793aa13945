import { type JSX, Show } from 'solid-js';
import type { Hero } from '../../ecs/raid/figures.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { takeIdleFocus } from '../controls/focus.ts';
import { HealthBar } from '../monsters/looks.tsx';
import type { RaidSession } from './raid-session.ts';
import { ThreeStars } from './stars.tsx';
import { buildingsStanding, clockTime, HERO_NAMES } from './words.ts';

export function RaidStatus(props: { session: RaidSession }): JSX.Element {
  const { view, series } = props.session;
  const hero = view().units[0].kind as Hero;
  return (
    <div class="raid-status">
      <h1 tabindex="-1" ref={takeIdleFocus}>
        {series?.kind === 'run' && `${series.results.length + 1}. `}
        {view().name}
      </h1>
      <span role="timer">{clockTime(view().figures.timeLimit - view().ticks)}</span>
      <span class="hero-health">
        <img src={raidSprite(hero)} alt={HERO_NAMES[hero]} />
        <HealthBar health={view().units[0].health} max={view().units[0].fullHealth} />
      </span>
      <Show when={view().rules === 'siege'} fallback={<span>{buildingsStanding(view()).length} left</span>}>
        <span class="earned">
          <ThreeStars earned={view().stars} /> {view().destruction}%
        </span>
      </Show>
    </div>
  );
}
