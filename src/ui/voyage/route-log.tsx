import { A } from '@solidjs/router';
import { For, type JSX } from 'solid-js';
import type { Voyage } from '../../series/voyage/state.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';
import { Icon } from '../controls/icon.tsx';
import { playIcon } from '../controls/icons.ts';
import { stopSprite } from './sprites.ts';
import { STOP_TITLES } from './words.ts';

/** The stops that were sailed to, each with the replays of its battles. */
export function RouteLog(props: { voyage: Voyage; saved: SavedVoyage }): JSX.Element {
  const { chart, route } = props.voyage;
  return (
    <ol class="route">
      <For each={route.map((lane, leg) => chart[leg][lane])} fallback={<li>The ship never left port.</li>}>
        {(stop, leg) => (
          <li>
            <img src={stopSprite(stop)} alt="" />
            <span>
              {stop.name} <small>{STOP_TITLES[stop.kind]}</small>
            </span>
            <For each={props.saved.matches.filter((match) => match.stop === leg() + 1)}>
              {({ id }, stage) => (
                <A
                  href={`/replay/${id}`}
                  class="button round"
                  aria-label={`Watch battle ${stage() + 1} at ${stop.name}`}
                >
                  <Icon svg={playIcon} />
                </A>
              )}
            </For>
          </li>
        )}
      </For>
    </ol>
  );
}
