import { For } from 'solid-js';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import { ROSTER } from '../../series/voyage/figures.ts';
import type { Guide } from '../match/guide.tsx';
import { TypeChartTable } from '../monsters/type-chart.tsx';
import { VOYAGE_KEYS } from './voyage-keys.ts';

const STOPS = [
  ['isle', 'A wild isle', 'is a Duel. Wounds last, and one of the defeated may join you.'],
  ['blockade', 'A blockade', 'is a battle at sea. Each type in your crew lends a power.'],
  ['stronghold', 'A stronghold', 'is a Siege. Your ships carry the army, and your crew lands too.'],
  ['pit', 'A Pit', 'is a puzzle for a wager.'],
  ['harbour', 'A harbour', 'sells healing, repairs, recruits and relics.'],
];

export const VOYAGE_GUIDE: Guide = {
  game: 'voyage',
  pages: [
    {
      title: 'Sail to the fortress',
      Body: () => (
        <>
          <div class="figure">
            <img src={chartSprite('ship')} alt="" />
            <img src={chartSprite('fortress')} alt="" />
          </div>
          <p>
            One crew, one fleet and one purse go through every battle. Each win offers a relic, which changes a rule.
          </p>
          <p>
            A monster that is knocked out leaves the crew, and a sunk ship stays lost until it is repaired. The voyage
            ends when the crew or the fleet is gone, or the fortress falls.
          </p>
        </>
      ),
    },
    {
      title: 'The stops',
      Body: () => (
        <ul class="sprite-list">
          <For each={STOPS}>
            {([sprite, name, words]) => (
              <li>
                <img src={chartSprite(sprite)} alt="" />
                <p>
                  <b>{name}</b> {words}
                </p>
              </li>
            )}
          </For>
        </ul>
      ),
    },
    {
      title: 'Choose your route by type',
      Body: () => (
        <>
          <p>The chart shows the types of wild monsters and of towers. Sail where your crew is strong.</p>
          <TypeChartTable chart={ROSTER.chart} />
        </>
      ),
    },
  ],
  keys: VOYAGE_KEYS,
};
